//! Carries what an object says of privacy to all the messages within it, whether it says so before or after them.

use std::mem;

use crate::{
    collector::{Collector, DraftId},
    error::{Kind, ParseError, Result},
    json::{Node, Object},
    privacy::{LatePrivacy, Privacy},
};

/// An object whose lists are being walked.
pub(crate) struct PrivacyScope {
    pub(crate) draft_id: DraftId,
    /// Its file and its number there.
    place: (String, usize),
    /// What it is taken to say, and what held outside it.
    privacy: Privacy,
    outer_privacy: Privacy,
}

/// The objects that enclose the current value.
#[derive(Default)]
pub(crate) struct Scopes {
    /// What they say together.
    pub(crate) privacy: Privacy,
    /// How many objects with a list the file has had so far.
    count: usize,
}

impl Scopes {
    /// Starts on the first list of an object that has these members so far.
    pub(crate) fn enter(&mut self, members: &str, collector: &mut Collector) -> Result<PrivacyScope> {
        self.count += 1;
        let place = (collector.file.clone(), self.count);
        let privacy = match &collector.late_privacy {
            LatePrivacy::Known(known) if known.contains_key(&place) => known[&place].clone(),
            _ => Privacy::of_conversation(
                &Node(&format!("{{{members}}}")).object().unwrap_or_default(),
                collector.options,
                &collector.fields,
            )?,
        };
        let inner_privacy = self.privacy.and(&privacy)?;
        let outer_privacy = mem::replace(&mut self.privacy, inner_privacy);
        Ok(PrivacyScope { draft_id: collector.begin(), place, privacy, outer_privacy })
    }

    /// Finds out whether the object said more after its lists, which then have to be read again.
    pub(crate) fn leave(&mut self, scope: PrivacyScope, object: &Object, collector: &mut Collector) -> Result<()> {
        self.privacy = scope.outer_privacy;
        let privacy = Privacy::of_conversation(object, collector.options, &collector.fields)?;
        match &mut collector.late_privacy {
            _ if privacy == scope.privacy => {}
            LatePrivacy::Unknown => return Err(ParseError::signal(Kind::NeedsPrescan)),
            LatePrivacy::Prescanning(found) => drop(found.insert(scope.place, privacy)),
            LatePrivacy::Known(_) => return Err(ParseError::ambiguous("the file changed while it was being read")),
        }
        Ok(())
    }
}
