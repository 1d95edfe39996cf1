//! Procedures: what the assistant should do and when, as the owner has instructed, corrected or kept asking.

use std::collections::{HashMap, hash_map::Entry};

use itertools::Itertools;
use nightjar_core::{Facet, Observation, Sign, Stance, Timestamp, TraitId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Evidence, Invalid, UserModel, evidence::Case, signs, vocabulary::capitalised};

/// The trigger of a procedure that has no condition.
const ALWAYS: &str = "always";
const MAX_TEXT_CHARS: usize = 500;
/// The share of the remaining doubt that each repeat removes.
const REPEAT_GAIN: f32 = 0.3;

/// How an instruction's memory opens after its speaker, and how a procedure says that.
const OPENINGS: [(&str, &str); 6] = [
    (" the assistant always to ", "always "),
    (" the assistant never to ", "never "),
    (" the assistant not to ", "do not "),
    (" the assistant to not ", "do not "),
    (" the assistant to ", ""),
    (" the assistant should ", ""),
];
const CONDITIONS: [&str; 7] = ["when ", "whenever ", "every time ", "each time ", "next time ", "if ", "unless "];
/// A procedure stands anyway, and speaks to the assistant.
const REWORDINGS: [(&str, &str); 5] =
    [(" from now on", ""), (" going forward", ""), (" in the future", ""), (" in future", ""), (" its ", " your ")];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ProcedureOrigin)]
pub enum Origin {
    /// The caller added it.
    Set,
    Instruction,
    Correction,
    RepeatedRequest,
}

/// What the assistant should do, and when.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Procedure {
    pub id: TraitId,
    /// Such as `when they ask for code`, or `always`.
    pub trigger: String,
    pub action: String,
    pub origin: Origin,
    /// The latest times that it was asked for.
    pub examples: Vec<Evidence>,
    /// How often it has been asked for.
    pub frequency: u64,
    pub confidence: f32,
    /// The agent that it is private to.
    pub agent: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub last_said_at: Timestamp,
    /// Its own id, and those of the traits and memories that say the same.
    #[serde(skip)]
    pub ids: Vec<TraitId>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewProcedure {
    /// Such as `when I paste an error`. Without one it always applies.
    pub trigger: Option<String>,
    pub action: String,
    /// The agent that it is private to.
    pub agent: Option<String>,
}

impl NewProcedure {
    pub fn sign(&self) -> Result<Sign, Invalid> {
        let action = Invalid::trimmed("action", &self.action, MAX_TEXT_CHARS)?;
        let trigger = self.trigger.as_ref().map(|it| Invalid::trimmed("trigger", it, MAX_TEXT_CHARS)).transpose()?;
        let trait_id = signs::trait_id(Facet::Procedures, &format!("{:?}", (&self.agent, &trigger, &action)));
        Ok(Sign { trait_id, detail: trigger, ..signs::sign(Facet::Procedures, Stance::Stated, &action, &action) })
    }
}

/// The firmest first, and among those the latest. `instructions` are observations of the owner's instruction memories.
///
/// One that states a wish which the model no longer holds is left out: a later wish, or a setting, has replaced it.
pub fn learn(instructions: &[Observation], observations: &[Observation], model: &UserModel) -> Vec<Procedure> {
    let overruled: Vec<_> =
        observations.iter().filter(|it| it.stance == Stance::Stated && model.overrules(it)).collect();
    let is_outdated = |said: &Observation| {
        overruled.iter().any(|wish| match (wish.memory_id, said.memory_id) {
            (Some(wish), Some(said)) => wish == said,
            _ => wish.message_id.is_some() && wish.message_id == said.message_id && wish.quote.contains(&said.quote),
        })
    };
    let instructed = Case::all(instructions.iter()).into_iter().map(|case| (parts(&case.decisive.value), case));
    let requests = observations.iter().filter(|observation| observation.facet == Facet::Procedures);
    let requested = Case::all(requests).into_iter().map(|case| ((trigger(&case), case.decisive.value.clone()), case));
    let current = instructed.chain(requested).filter(|(_, case)| !is_outdated(case.decisive));

    let (mut procedures, mut places) = (Vec::<Procedure>::new(), HashMap::<_, usize>::new());
    let all = current.map(|((trigger, action), case)| Procedure::new(trigger, action, &case));
    for procedure in all.sorted_by_key(|it| (it.origin == Origin::RepeatedRequest, std::cmp::Reverse(it.last_said_at)))
    {
        match places.entry(procedure.gist()) {
            Entry::Occupied(same) => procedures[*same.get()].absorb(procedure),
            Entry::Vacant(place) => {
                place.insert(procedures.len());
                procedures.push(procedure);
            }
        }
    }
    procedures
}

/// What the statement gives, or the occasion that most of the requests share.
fn trigger(case: &Case) -> Option<String> {
    if case.is_stated() {
        return case.decisive.detail.clone();
    }
    let occasions = case.observations.iter().filter_map(|request| request.detail.as_ref()).counts();
    occasions.into_iter().find(|(_, count)| count * 2 > case.observations.len()).map(|(occasion, _)| occasion.clone())
}

/// The trigger and the action of an instruction, as an engine or a person words it.
pub(crate) fn parts(instruction: &str) -> (Option<String>, String) {
    let text = instruction.trim().trim_end_matches(['.', '!']);
    let opened = OPENINGS.iter().find_map(|(opening, said)| Some(format!("{said}{}", text.split_once(opening)?.1)));
    let text = match opened {
        Some(text) => REWORDINGS.iter().fold(text, |text, (from, to)| text.replace(from, to)),
        None => text.to_owned(),
    };
    let lower = text.to_ascii_lowercase();
    let fronted = text.split_once(", ").filter(|_| CONDITIONS.iter().any(|condition| lower.starts_with(condition)));
    let trailing = CONDITIONS.iter().filter_map(|condition| lower.find(&format!(" {condition}"))).min();
    match fronted.or(trailing.map(|at| (&text[at + 1..], text[..at].trim_end_matches(',')))) {
        Some((trigger, action)) => (Some(trigger.to_owned()), action.to_owned()),
        None => (None, text),
    }
}

impl Procedure {
    fn new(trigger: Option<String>, action: String, case: &Case) -> Self {
        let said = case.decisive;
        let origin = match said.stance {
            Stance::Hint => Origin::RepeatedRequest,
            Stance::Corrected => Origin::Correction,
            _ if said.message_id.is_none() => Origin::Set,
            _ => Origin::Instruction,
        };
        let mut procedure = Self {
            id: said.trait_id,
            trigger: trigger.unwrap_or_else(|| ALWAYS.to_owned()),
            action,
            origin,
            examples: case.evidence(),
            frequency: 0,
            confidence: 0.0,
            agent: said.agent.clone(),
            last_said_at: said.said_at,
            ids: vec![said.trait_id],
        };
        procedure.set_frequency(case.observations.len() as u64);
        procedure
    }

    /// The confidence follows from it.
    pub fn set_frequency(&mut self, frequency: u64) {
        let first_doubt = match self.origin {
            Origin::Set => 0.0,
            Origin::Instruction => 0.15,
            Origin::Correction => 0.3,
            Origin::RepeatedRequest => 0.8,
        };
        let doubt = first_doubt * (1.0 - REPEAT_GAIN).powf(frequency.saturating_sub(1) as f32);
        (self.frequency, self.confidence) = (frequency, ((1.0 - doubt) * 100.0).round() / 100.0);
    }

    /// What two procedures share if they say the same.
    fn gist(&self) -> (Option<String>, String, String) {
        let action = self.action.to_lowercase().trim_start_matches("always ").to_owned();
        (self.agent.clone(), self.trigger.to_ascii_lowercase(), action)
    }

    fn absorb(&mut self, repeat: Self) {
        self.ids.extend(repeat.ids);
        self.set_frequency(self.frequency + repeat.frequency);
    }

    /// An order for a prompt that asking again does not change.
    pub fn standing_order(&self) -> (bool, String) {
        (self.origin == Origin::RepeatedRequest, self.line())
    }

    /// For a prompt. It holds no count, so that asking again changes no byte.
    pub fn line(&self) -> String {
        let Self { trigger, action, .. } = self;
        match (self.origin, trigger.as_str()) {
            (Origin::RepeatedRequest, ALWAYS) => format!("Often asked for: {action}"),
            (Origin::RepeatedRequest, _) => format!("Often asked for {trigger}: {action}"),
            (_, ALWAYS) => capitalised(action),
            _ => format!("{}: {action}", capitalised(trigger)),
        }
    }
}
