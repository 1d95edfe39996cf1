//! The records that a ranking looks at.

use std::collections::{HashMap, HashSet};

use nightjar_core::{RecordId, Timestamp};
use nightjar_language::terms::Term;

use crate::{Filter, view::View};

/// What is searched.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) view: &'a View,
    /// Set where the view holds only the candidates of a large user.
    pub(crate) corpus: Option<&'a CorpusStats>,
    pub(crate) filter: &'a Filter,
    pub(crate) now: Timestamp,
}

impl Scope<'_> {
    /// The slots that pass the filter.
    pub(super) fn admitted(&self) -> impl Iterator<Item = usize> {
        (0..self.view.slots.len()).filter(|&at| self.admits(at))
    }

    pub(crate) fn admits(&self, at: usize) -> bool {
        self.view.admits(self.filter, self.view.slots[at].record(), self.now)
    }
}

/// The statistics of a whole history. Those of the candidates alone would be biased, as they were picked for matching.
#[derive(Debug, Default)]
pub(crate) struct CorpusStats {
    pub(crate) records: usize,
    /// How many records hold each of the query's terms.
    pub(crate) holders: HashMap<Term, usize>,
    /// Records in the view that were picked with no regard to the query.
    pub(crate) sample: HashSet<RecordId>,
}
