//! Procedures: what the assistant should do and when, as the owner has instructed, corrected or kept asking.

use std::collections::{HashMap, hash_map::Entry};

use itertools::Itertools;
use nightjar_core::{Facet, Observation, Sign, Stance, Timestamp, TraitId};
use nightjar_language::terms::terms;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Evidence, Invalid, UserModel,
    evidence::Case,
    instruction::{is_a_correction, parts},
    signs::{build, claimed::wishes},
    vocabulary::capitalised,
};

/// The trigger of a procedure that has no condition.
const ALWAYS: &str = "always";
const MAX_TEXT_CHARS: usize = 500;
/// The share of the remaining doubt that each repeat removes.
const REPEAT_GAIN: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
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
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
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
    /// Whether the user model says all that it does.
    #[serde(skip)]
    pub is_in_model: bool,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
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
        let trait_id = build::trait_id(Facet::Procedures, &format!("{:?}", (&self.agent, &trigger, &action)));
        Ok(Sign { trait_id, detail: trigger, ..build::sign(Facet::Procedures, Stance::Stated, &action, &action) })
    }
}

/// The firmest first, and among those the latest. `instructions` are observations of the owner's instruction memories.
///
/// One that states a wish which the model no longer holds is left out: a later wish, or a setting, has replaced it. So
/// is a repeated request on a matter that they have given an instruction about.
pub fn learn(instructions: &[Observation], observations: &[Observation], model: &UserModel) -> Vec<Procedure> {
    let instructed = Case::all(instructions.iter()).into_iter().map(|case| (parts(&case.decisive.value), case));
    let requests = observations.iter().filter(|observation| observation.facet == Facet::Procedures);
    let requested = Case::all(requests).into_iter().map(|case| ((trigger(&case), case.decisive.value.clone()), case));
    let all = instructed.chain(requested).filter_map(|((trigger, action), case)| {
        let wished: Vec<_> = wishes_in(case.decisive, observations, model).collect();
        let is_in_model = trigger.is_none() && wished.iter().any(|(wish, _)| wishes::is_all_of(&action, &wish.value));
        let stands = !action.is_empty() && wished.iter().all(|&(_, is_held)| is_held);
        stands.then(|| Procedure { is_in_model, ..Procedure::new(trigger, action, &case) })
    });

    let (mut procedures, mut places) = (Vec::<Procedure>::new(), HashMap::<_, usize>::new());
    for procedure in all.sorted_by_key(|it| (it.origin == Origin::RepeatedRequest, std::cmp::Reverse(it.last_said_at)))
    {
        match places.entry(procedure.gist()) {
            Entry::Occupied(same) => procedures[*same.get()].absorb(procedure),
            Entry::Vacant(_) if procedures.iter().any(|firmer| firmer.settles(&procedure)) => {}
            Entry::Vacant(place) => {
                place.insert(procedures.len());
                procedures.push(procedure);
            }
        }
    }
    procedures
}

/// The wishes that were stated in the same words, and whether the model still holds each.
fn wishes_in<'a>(
    said: &Observation,
    observations: &'a [Observation],
    model: &UserModel,
) -> impl Iterator<Item = (&'a Observation, bool)> {
    let is_same = |wish: &&Observation| match (wish.memory_id, said.memory_id) {
        (Some(wish), Some(said)) => wish == said,
        _ => wish.message_id.is_some() && wish.message_id == said.message_id && wish.quote.contains(&said.quote),
    };
    observations.iter().filter(|it| it.stance == Stance::Stated).filter(is_same).filter_map(|wish| {
        Some((wish, model.wish(wish.facet)?.as_ref().is_some_and(|held| held.value.eq_ignore_ascii_case(&wish.value))))
    })
}

/// What the statement gives, or the occasion that most of the requests share.
fn trigger(case: &Case) -> Option<String> {
    if case.is_stated() {
        return case.decisive.detail.clone();
    }
    let occasions = case.observations.iter().filter_map(|request| request.detail.as_ref()).counts();
    occasions.into_iter().find(|(_, count)| count * 2 > case.observations.len()).map(|(occasion, _)| occasion.clone())
}

impl Procedure {
    fn new(trigger: Option<String>, action: String, case: &Case) -> Self {
        let said = case.decisive;
        let origin = match said.stance {
            Stance::Hint => Origin::RepeatedRequest,
            Stance::Corrected => Origin::Correction,
            _ if said.message_id.is_none() => Origin::Set,
            _ if is_a_correction(&said.quote) => Origin::Correction,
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
            is_in_model: false,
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

    /// Whether this says what to do about the thing that a repeated request asks for, after its verb.
    fn settles(&self, other: &Self) -> bool {
        let is_firmer = self.origin != Origin::RepeatedRequest && other.origin == Origin::RepeatedRequest;
        let applies = self.trigger == ALWAYS || self.trigger == other.trigger;
        let asked_for = other.action.split_once(' ').filter(|_| is_firmer && applies && self.agent == other.agent);
        asked_for.and_then(|(_, what)| terms(what).first().copied()).is_some_and(|it| terms(&self.action).contains(&it))
    }

    fn absorb(&mut self, repeat: Self) {
        self.ids.extend(repeat.ids);
        self.set_frequency(self.frequency + repeat.frequency);
    }

    /// An order for a prompt that asking again does not change. What always applies is the last to be left out.
    pub fn standing_order(&self) -> (bool, bool, String) {
        (self.origin == Origin::RepeatedRequest, self.trigger != ALWAYS, self.line())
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
