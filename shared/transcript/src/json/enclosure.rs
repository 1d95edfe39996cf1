//! Carries what an object says of privacy to all the messages within it, whether it says so before or after them.

use std::mem;

use super::{Node, Object, Walker};
use crate::{
    error::{Kind, ParseError, Result},
    inbox::Slot,
    privacy::{Postscripts, Privacy},
};

/// An object whose lists are being walked.
pub(super) struct Enclosure {
    pub(super) slot: Slot,
    /// Its file and its number there.
    place: (String, usize),
    /// What it is taken to say, and what held outside it.
    privacy: Privacy,
    outer_privacy: Privacy,
}

impl Walker<'_, '_, '_> {
    /// Starts on the first list of an object that has these members so far.
    pub(super) fn enter(&mut self, members: &str) -> Result<Enclosure> {
        self.enclosures += 1;
        let place = (self.inbox.file.clone(), self.enclosures);
        let privacy = match &self.inbox.postscripts {
            Postscripts::Known(known) if known.contains_key(&place) => known[&place].clone(),
            _ => Privacy::of_heading(&Node(&format!("{{{members}}}")).object().unwrap_or_default(), self.inbox)?,
        };
        let inner_privacy = self.privacy.and(&privacy)?;
        let outer_privacy = mem::replace(&mut self.privacy, inner_privacy);
        Ok(Enclosure { slot: self.inbox.begin(), place, privacy, outer_privacy })
    }

    /// Finds out whether the object said more after its lists, which then have to be read again.
    pub(super) fn leave(&mut self, enclosure: Enclosure, object: &Object) -> Result<()> {
        self.privacy = enclosure.outer_privacy;
        let privacy = Privacy::of_heading(object, self.inbox)?;
        match &mut self.inbox.postscripts {
            _ if privacy == enclosure.privacy => {}
            Postscripts::Unknown => return Err(ParseError::signal(Kind::NeedsSurvey)),
            Postscripts::Surveying(found) => drop(found.insert(enclosure.place, privacy)),
            Postscripts::Known(_) => return Err(ParseError::unclear("the file changed while it was being read")),
        }
        Ok(())
    }

    /// Applies what an object says, and what those around it do, to a conversation.
    pub(super) fn restrict(&mut self, slot: Slot, own: &Privacy) -> Result<()> {
        self.inbox.restrict(slot, &self.privacy.and(own)?)
    }
}
