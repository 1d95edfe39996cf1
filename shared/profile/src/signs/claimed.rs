//! Reads signs out of claims, whichever engine made them.

use nightjar_core::{Change, Claim, EntityKind, Facet, Kind, Mention, Sign, Stance, Statement, Tense};
use nightjar_language::{detect, words::base_of};

use super::{cued, sign, trait_id};
use crate::{
    procedures,
    vocabulary::{self, WORDS},
};

const MAX_PROJECT_WORDS: usize = 9;
/// "A few projects" says nothing, and "a project on bird song" does.
const VAGUE_PROJECT_WORDS: usize = 3;

/// With `reworded`, the claim's own words are searched for cues too. That is for a claim whose message no cue may fit:
/// one that an LLM read in another language, or one that a person wrote.
pub(super) fn read(claim: &Claim, reworded: bool, to_assistant: bool) -> Vec<Sign> {
    let quote = claim.sources.first().map_or(&claim.content, |source| &source.quote);
    let statements = &claim.reading.statements;
    let mut signs: Vec<_> = statements.iter().flat_map(|statement| interest(statement, quote)).collect();
    signs.extend(statements.first().and_then(|statement| project(statement, claim, quote)));
    if reworded {
        let heard = cued::read(&[&in_first_person(claim)], to_assistant).signs;
        let stated = heard.into_iter().filter(|sign| sign.facet != Facet::Procedures && sign.stance != Stance::Hint);
        signs.extend(
            stated.map(|cued| Sign { detail: cued.detail, ..sign(cued.facet, cued.stance, &cued.value, quote) }),
        );
    }
    signs.into_iter().map(|sign| Sign { claim: Some(claim.content.clone()), ..sign }).collect()
}

fn means(statement: &Statement, row: &str) -> bool {
    WORDS.has(row, &statement.verb.replace(' ', "_"))
}

fn is_over(statement: &Statement) -> bool {
    statement.negated || statement.tense == Tense::Former || statement.change == Some(Change::NoLonger)
}

fn interest(statement: &Statement, quote: &str) -> Option<Sign> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let is_hobby = subject.possession.as_ref().is_some_and(|of| of.holder.is_owner && of.role.contains("hobb"));
    let fan_of = object.name.split_once("fan of ").map(|(_, what)| what).filter(|_| statement.verb == "be");
    let likes = is_hobby
        || (subject.is_owner && (fan_of.is_some() || means(statement, "likes") || means(statement, "practises")));
    let drops = subject.is_owner && !statement.negated && (means(statement, "ends") || means(statement, "dislikes"));
    let stance = match statement.tense {
        Tense::Future => return None,
        _ if drops || (likes && is_over(statement)) => Stance::Withdrawn,
        Tense::Present if likes && (fan_of.is_some() || is_general(object, quote)) => Stance::Stated,
        _ => return None,
    };
    Some(sign(Facet::Interests, stance, &vocabulary::interest(fan_of.unwrap_or(&object.name))?, quote))
}

/// Whether they speak of liking a kind of thing, and not "that photo", "my sister" or something that they would like.
fn is_general(object: &Mention, quote: &str) -> bool {
    let quote = quote.to_lowercase().replace('’', "'");
    let before = quote.split_once(&object.name.to_lowercase()).map_or(quote.as_str(), |(before, _)| before);
    let words = || before.split(|mark: char| !mark.is_alphabetic() && mark != '\'').filter(|word| !word.is_empty());
    let is_pointed_at = words().rev().take(2).any(|word| WORDS.has("pointing", word) || word.ends_with("'s"));
    let is_wished = ["'d l", "would l", "'d be", "would be"].iter().any(|wish| before.contains(wish));
    let is_errand = words()
        .rev()
        .take_while(|word| !WORDS.has("speaker", word))
        .any(|word| word.ends_with("ing") && WORDS.has("errand", word));
    let is_pastime = !vocabulary::pastimes(&[&object.name.to_lowercase()]).is_empty() && before.contains("play");
    // An engine also takes "pottery is great" for a liking, and says it in English when the message is not.
    let is_own = words().any(|word| WORDS.has("speaker", word)) || !detect::language(&quote).is_english();
    is_own
        && object.possession.is_none()
        && (is_pastime || !(is_wished || is_errand || is_pointed_at))
        && !matches!(object.kind, EntityKind::Person | EntityKind::Value)
}

fn project(statement: &Statement, claim: &Claim, quote: &str) -> Option<Sign> {
    let object =
        statement.object.as_ref().filter(|_| statement.subject.is_owner && statement.tense != Tense::Future)?;
    let under_way = |text: &str| {
        let openings = WORDS.row("under_way").iter().map(|verb| format!("{} ", verb.replace('_', " ")));
        openings.filter_map(|verb| Some(text.find(&verb)? + verb.len())).min()
    };
    let name = &object.name[under_way(&object.name).unwrap_or(0)..];
    let trait_id = trait_id(Facet::Projects, name.strip_prefix("a ").unwrap_or(name));
    if (means(statement, "ends") && !statement.negated) || (means(statement, "makes") && is_over(statement)) {
        return Some(Sign { trait_id, ..sign(Facet::Projects, Stance::Withdrawn, name, quote) });
    }
    let described = &claim.content[under_way(&claim.content).filter(|_| means(statement, "makes"))?..];
    let words = described.split([',', ';', '(']).next()?.trim_end_matches('.').split_whitespace();
    let words = words.skip_while(|word| matches!(*word, "their" | "his" | "her" | "my" | "the"));
    let words: Vec<_> = words.take_while(|word| !WORDS.has("project_end", word)).collect();
    let value = if words.len() <= MAX_PROJECT_WORDS { words.join(" ") } else { object.name.clone() };
    let is_named = vocabulary::topic(&object.name).is_some() || words.len() > VAGUE_PROJECT_WORDS;
    let is_a_thing = object.kind != EntityKind::Activity && words.first().is_some_and(|first| !first.ends_with("ing"));
    (statement.tense == Tense::Present && is_named && is_a_thing)
        .then(|| Sign { trait_id, ..sign(Facet::Projects, Stance::Stated, &value, quote) })
}

/// "Maya prefers short answers" as Maya would say it.
fn in_first_person(claim: &Claim) -> String {
    if claim.kind == Kind::Instruction {
        return match procedures::parts(&claim.content) {
            (None, action) => action.replace(" them ", " me "),
            (Some(_), _) => String::new(),
        };
    }
    let about_owner = claim.reading.statements.first().is_some_and(|statement| {
        statement.subject.is_owner || statement.subject.possession.as_ref().is_some_and(|of| of.holder.is_owner)
    });
    let Some(rest) = claim.content.strip_prefix(&claim.subject).filter(|_| about_owner) else {
        return claim.content.clone();
    };
    match rest.split_once(' ').map(|(mark, rest)| (mark, rest.split_once(' ').unwrap_or((rest, "")))) {
        Some(("'s" | "’s", (noun, rest))) => format!("my {noun} {rest}"),
        Some(("", ("is", rest))) => format!("I am {rest}"),
        Some(("", (verb, rest))) if verb.ends_with('s') => format!("I {} {rest}", base_of(verb)),
        _ => format!("I{rest}"),
    }
}
