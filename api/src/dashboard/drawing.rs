//! Lays out one entity's neighbours. They stand in two columns, so no label can cover another, however many there are.

use itertools::Itertools;
use nightjar_core::EntityId;
use nightjar_protocol::Triplet;

/// The most neighbours that are drawn at once.
pub(crate) const MAX_NEIGHBOURS: usize = 20;
const ROW_HEIGHT: i32 = 44;
/// How far each column is from the middle.
const REACH: i32 = 250;
const LABEL_CHARS: usize = 22;

/// The entity itself is at the origin.
pub(crate) struct Drawing {
    pub half_height: i32,
    pub neighbours: Vec<Neighbour>,
    /// How many neighbours come before those, and how many there are in all.
    pub skipped: usize,
    pub total: usize,
}

pub(crate) struct Neighbour {
    /// `None` for a value, which leads nowhere.
    pub id: Option<EntityId>,
    pub name: String,
    pub relation: String,
    pub x: i32,
    pub y: i32,
}

impl Drawing {
    pub(crate) fn around(centre: EntityId, triplets: &[Triplet], skip: usize) -> Self {
        let other_end = |triplet: &Triplet| {
            if triplet.subject_id == centre {
                Some((triplet.object_id, triplet.object.clone(), relation(triplet)))
            } else {
                (triplet.object_id == Some(centre))
                    .then(|| (Some(triplet.subject_id), triplet.subject.clone(), format!("← {}", relation(triplet))))
            }
        };
        let ends = triplets.iter().filter_map(other_end).filter(|(id, ..)| *id != Some(centre));
        let ends = ends.unique_by(|(id, name, _)| (*id, name.clone()));
        let is_common_noun = |name: &str| !name.starts_with(char::is_uppercase);
        let all = ends.sorted_by_key(|(id, name, _)| (id.is_none(), is_common_noun(name)));
        let (total, skipped) = (all.len(), if skip < all.len() { skip } else { 0 });
        let ends: Vec<_> = all.skip(skipped).take(MAX_NEIGHBOURS).collect();

        let count = ends.len() as i32;
        let place = |((id, name, relation), index): ((_, String, String), i32)| {
            let (x, rows) = if index % 2 == 0 { (REACH, (count + 1) / 2) } else { (-REACH, count / 2) };
            let y = (index / 2) * ROW_HEIGHT - (rows - 1) * ROW_HEIGHT / 2;
            Neighbour { id, name, relation, x, y }
        };
        Self {
            half_height: (count + 1) / 2 * ROW_HEIGHT / 2 + 24,
            neighbours: ends.into_iter().zip(0..).map(place).collect(),
            skipped,
            total,
        }
    }
}

/// A predicate carries its own tense and polarity.
pub(crate) fn relation(triplet: &Triplet) -> String {
    triplet.predicate.replace('_', " ")
}

pub(crate) fn label(text: &str) -> String {
    if text.chars().count() <= LABEL_CHARS {
        text.to_owned()
    } else {
        text.chars().take(LABEL_CHARS - 1).chain(['…']).collect()
    }
}
