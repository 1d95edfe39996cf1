//! Fits the sections of the other layers into their share of the budget.

use itertools::Itertools;
use nightjar_core::ReminderId;

use super::{
    Format,
    markup::{Markup, frame_cost, framed},
    tokens::cost,
};

const ELLIPSIS: &str = "…";

/// What the other layers add to a context.
#[derive(Debug, Clone, Default)]
pub struct Layers {
    /// The same whatever the query.
    pub standing: Vec<Section>,
    /// These may change with each turn, and so come after.
    pub passing: Vec<Section>,
    /// The line of each reminder that is due, the most urgent first.
    pub reminders: Vec<(ReminderId, String)>,
    /// Whether to show the most important memories, in place of those that match the query.
    pub overview: bool,
    /// Whether the passing sections are what the query asks for.
    pub is_asked_for: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Section {
    /// In snake case. It becomes the tag or the heading.
    pub name: &'static str,
    /// The first one's value tells it from other sections of its name.
    pub attributes: Vec<(&'static str, String)>,
    /// The most important first. Those that do not fit are left out.
    pub lines: Vec<String>,
    /// Whether the lines are one text, to be cut where the room ends. Half of an instruction could mislead.
    pub running: bool,
}

impl Section {
    pub fn list(name: &'static str, lines: Vec<String>) -> Self {
        Self { name, lines, ..Self::default() }
    }

    fn title(&self) -> String {
        self.attributes.first().map_or(self.name.to_owned(), |(_, label)| format!("{} {label}", self.name))
    }

    fn write(&self, format: Format, room: usize) -> String {
        let frame = format.labelled(self.name, &self.attributes);
        let (mut room, mut lines) = (room.saturating_sub(frame_cost(&frame)), String::new());
        for line in &self.lines {
            let note = format.note(line);
            if let Some(left) = room.checked_sub(cost(&note)) {
                room = left;
                lines += &note;
            } else if self.running {
                lines += &cut(format, line, room).unwrap_or_default();
                break;
            }
        }
        framed(&frame, &lines)
    }
}

/// The longest beginning of a line that fits.
fn cut(format: Format, line: &str, room: usize) -> Option<String> {
    let note = |end: usize| format.note(&format!("{}{ELLIPSIS}", &line[..end]));
    let ends: Vec<_> = line.char_indices().map(|(end, _)| end).collect();
    ends[..ends.partition_point(|&end| cost(&note(end)) <= room)].last().map(|&end| note(end))
}

/// Each section gets an equal part of the room, and what one does not need goes to the larger ones. The titles of those
/// that are not shown whole are added to `shortened`.
pub(super) fn write(format: Format, sections: &[Section], mut room: usize, shortened: &mut Vec<String>) -> String {
    let mut texts: Vec<_> = sections.iter().map(|section| section.write(format, usize::MAX)).collect();
    let smallest_first = (0..sections.len()).sorted_by_cached_key(|&at| cost(&texts[at]));
    for (at, waiting) in smallest_first.zip((1..=sections.len()).rev()) {
        if cost(&texts[at]) > room / waiting {
            texts[at] = sections[at].write(format, room / waiting);
            shortened.push(sections[at].title());
        }
        room -= cost(&texts[at]);
    }
    texts.concat()
}

/// The section of as many reminders as fit, and which those are. The first is cut to fit, or it would hold up the rest.
pub(super) fn reminders(format: Format, due: &[(ReminderId, String)], room: usize) -> (String, Vec<ReminderId>) {
    let first = |count: usize| Section {
        running: true,
        ..Section::list("due_reminders", due.iter().take(count).map(|(_, line)| line.clone()).collect())
    };
    let fits = |&count: &usize| cost(&first(count).write(format, usize::MAX)) <= room;
    let count = (2..=due.len()).take_while(fits).last().unwrap_or(1);
    let text = first(count).write(format, room);
    let shown = due.iter().take(if text.is_empty() { 0 } else { count }).map(|&(id, _)| id).collect();
    (text, shown)
}
