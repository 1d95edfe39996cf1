//! The first pass over a file, which settles how its stamps are written and who takes part in it.

use std::collections::HashMap;

use nightjar_core::clock;

use super::header::{Header, MAX_NAME_WORDS, Shape};
use crate::{
    DateOrder,
    decode::Text,
    error::Result,
    time::{OrderEvidence, WrittenTime},
};

/// This many messages in a row with stamps of another shape are a second export that was joined to the first.
const JOINED_EXPORT_MESSAGES: usize = 20;
/// These bound the memory of the pass.
const MAX_SHAPES: usize = 100;
const MAX_NAMES: usize = 100_000;

pub(crate) struct Layout {
    /// The shapes of the file's own stamps, each with the order that most of its dates need.
    pub(super) shapes: HashMap<Shape, Option<DateOrder>>,
    /// How often each name starts to speak after someone else.
    turns: HashMap<String, usize>,
}

impl Layout {
    pub(crate) fn of(text: &mut Text) -> Result<Self> {
        let (mut evidence, mut own) = (HashMap::<Shape, OrderEvidence>::new(), Vec::<Shape>::new());
        let (mut turns, mut last_name) = (HashMap::<String, usize>::new(), None::<String>);
        let (mut last_shape, mut run) = (None, 0);
        while let Some((_, line)) = text.line()? {
            text.end_record();
            let Some(header) = Header::parse(&line) else { continue };
            let shape = header.shape();
            let written = header.written.filter(|&written| is_possible(written, None));
            if let Some(written) = written.filter(|_| evidence.len() < MAX_SHAPES || evidence.contains_key(&shape)) {
                evidence.entry(shape.clone()).or_default().observe(&written);
            }
            let Some((name, _)) = header.speaker(|name| turns.contains_key(name)) else { continue };
            run = if last_shape.replace(shape.clone()).as_ref() == Some(&shape) { run + 1 } else { 1 };
            // Messages that are copied in the app get stamps in brackets, also on Android.
            let is_joined = |first: &Shape| run == JOINED_EXPORT_MESSAGES && first.delimiter == shape.delimiter;
            if own.first().is_none_or(is_joined) && !own.contains(&shape) && own.len() < MAX_SHAPES {
                own.push(shape.clone());
            }
            if own.contains(&shape) && last_name.as_deref() != Some(name) && turns.len() < MAX_NAMES {
                // No earlier message can hold the first one, so its speaker counts as a regular at once.
                *turns.entry(name.to_owned()).or_default() += if last_name.is_none() { 2 } else { 1 };
                last_name = Some(name.to_owned());
            }
        }
        let with_order = |shape: Shape| {
            let order = evidence.get(&shape).and_then(OrderEvidence::majority);
            (shape, order)
        };
        Ok(Self { shapes: own.into_iter().map(with_order).collect(), turns })
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.turns.contains_key(name)
    }

    /// Whether a text starts with the name of a speaker.
    pub(super) fn knows_start_of(&self, text: &str) -> bool {
        text.match_indices(' ').take(MAX_NAME_WORDS).any(|(end, _)| self.knows(&text[..end]))
    }

    /// Whether this name comes back after others have spoken, which a label inside one message does not.
    pub(super) fn is_regular(&self, name: &str) -> bool {
        self.turns.get(name).is_some_and(|&turns| turns > 1)
    }
}

/// Whether a message can have been sent at this time, with its date in this order or else in any.
pub(super) fn is_possible(written: WrittenTime, order: Option<DateOrder>) -> bool {
    let orders = order.map_or([DateOrder::Dmy, DateOrder::Mdy, DateOrder::Ymd], |order| [order; 3]);
    let mut readings = orders.into_iter().filter_map(|order| written.in_order(order)?.local());
    readings.any(|local| clock::check_said(local.and_utc()).is_ok())
}
