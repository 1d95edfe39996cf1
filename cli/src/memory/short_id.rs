//! A memory's id as a person types it: its last characters. The first ones are a time, which many memories share.

use std::str::FromStr;

use anyhow::{Result, bail};
use itertools::Itertools;
use nightjar_core::{Kind, MemoryId};
use nightjar_protocol::{Memory, MemoryQuery, StatusChoice};

use super::user::User;

const SHOWN_DIGITS: usize = 8;

pub(super) fn short(id: MemoryId) -> String {
    let id = id.to_string();
    id[id.len() - SHOWN_DIGITS..].to_owned()
}

#[derive(Clone)]
pub(super) enum TypedId {
    Whole(MemoryId),
    Ending(String),
}

impl FromStr for TypedId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(id) => Ok(Self::Whole(id)),
            Err(_) if text.len() == SHOWN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                Ok(Self::Ending(text.to_ascii_lowercase()))
            }
            Err(_) => {
                Err(format!("give a memory's id, or the {SHOWN_DIGITS} characters that `nightjar memories` shows"))
            }
        }
    }
}

impl TypedId {
    fn among(&self, known: &[MemoryId]) -> Result<MemoryId> {
        let ending = match self {
            Self::Whole(id) => return Ok(*id),
            Self::Ending(ending) => ending,
        };
        match known.iter().filter(|id| short(**id) == *ending).collect_vec()[..] {
            [only] => Ok(*only),
            [] => bail!("there is no memory {ending}"),
            ref several => bail!("several memories end in {ending}; give one of {}", several.iter().join(", ")),
        }
    }
}

impl User {
    /// The whole ids, each once.
    pub(super) async fn resolve(&self, ids: &[TypedId]) -> Result<Vec<MemoryId>> {
        let mut known = Vec::new();
        if ids.iter().any(|id| matches!(id, TypedId::Ending(_))) {
            let statuses = [StatusChoice::All, StatusChoice::Archived];
            for (status, kind) in statuses.into_iter().cartesian_product([None, Some(Kind::Passage)]) {
                let query = MemoryQuery { status, kind, ..MemoryQuery::default() };
                known.extend(self.list::<Memory>("memories", &query, None).await?.items.iter().map(|memory| memory.id));
            }
        }
        ids.iter().map(|id| id.among(&known)).process_results(|ids| ids.unique().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_must_name_exactly_one_memory() {
        let known = ["598d-731c-a91d-bd5367e3de98", "598d-731c-a91d-bd54d0b5446d", "9fbc-70ec-9417-bbe5d0b5446d"]
            .map(|rest| format!("01a2acd0-{rest}").parse().unwrap());
        let find = |typed: &str| typed.parse::<TypedId>().unwrap().among(&known).map_err(|error| error.to_string());
        assert_eq!(find("67E3DE98"), Ok(known[0]));
        assert!(find("d0b5446d").unwrap_err().contains("several"));
        assert!(find("00000000").unwrap_err().contains("no memory"));
        assert!("de98".parse::<TypedId>().is_err());
    }
}
