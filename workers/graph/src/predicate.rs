//! Words a relation so that a triplet is true as it stands: `lives_in`, `used_to_live_in`, `does_not_live_in`.

use nightjar_core::{Change, Statement, Tense};
use nightjar_language::words::{past_of, third_person_of};
use nightjar_store::FactForm;

use crate::Edge;

pub(crate) fn of(edge: &Edge) -> String {
    let Statement { verb: relation, tense, negated, change, .. } = &edge.statement;
    let relation = match edge.form {
        FactForm::Verb => relation.clone(),
        FactForm::Attribute | FactForm::Tie => format!("have_{relation}").trim_end_matches('_').to_owned(),
    };
    let (verb, rest) = relation.split_at(relation.find('_').unwrap_or(relation.len()));
    let present = || if verb == "be" { "is".to_owned() } else { third_person_of(verb) };
    let opening = match (tense, negated, verb) {
        (Tense::Present, false, _) => present(),
        (Tense::Present, true, "be") if *change == Some(Change::NoLonger) => "is_no_longer".to_owned(),
        (Tense::Present, true, _) if *change == Some(Change::NoLonger) => format!("no_longer_{}", present()),
        (Tense::Present, true, "be") => "is_not".to_owned(),
        (Tense::Present, true, _) => format!("does_not_{verb}"),
        (Tense::Past, false, "be") => "was".to_owned(),
        (Tense::Past, false, _) => past_of(verb),
        (Tense::Past | Tense::Former, true, "be") => "was_not".to_owned(),
        (Tense::Past | Tense::Former, true, _) => format!("did_not_{verb}"),
        (Tense::Former, false, _) => format!("used_to_{verb}"),
        (Tense::Future, false, _) => format!("plans_to_{verb}"),
        (Tense::Future, true, _) => format!("does_not_plan_to_{verb}"),
    };
    opening + rest
}
