//! Reads signs out of claims, whichever engine made them.
//!
//! The engine has already decided what is meant in earnest, and whose words it is. Each file here only says which
//! trait a statement bears on, and `words.txt` says what its verb means.

mod expertise;
mod identity;
mod interests;
mod projects;
mod stack;
mod statement;
pub(crate) mod wishes;

use itertools::Itertools;
use nightjar_core::{Claim, Sign, Stance};
use statement::is_an_exception;

/// One sign for each trait that the claim bears on. Wishes about replies count only when said `to_assistant`.
pub(super) fn read(claim: &Claim, to_assistant: bool) -> Vec<Sign> {
    let mut signs = stack::read(claim);
    signs.extend(identity::greeting(claim));
    for statement in claim.reading.statements.iter().filter(|statement| !is_an_exception(statement)) {
        let readers =
            [identity::name, identity::zone, identity::language, expertise::read, interests::read, projects::read];
        signs.extend(readers.iter().filter_map(|read| read(claim, statement)));
    }
    if to_assistant {
        signs.extend(wishes::read(claim));
    }
    // "We dropped our Redis cache" also takes for granted that they have one.
    signs.sort_by_key(|sign| (sign.stance != Stance::Withdrawn, sign.stance));
    signs.into_iter().unique_by(|sign| sign.trait_id).collect()
}
