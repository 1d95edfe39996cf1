//! Notes what the owner's words say about them, for the user model and procedures.

use std::collections::HashSet;

use nightjar_core::{Claim, Facet, Kind, Sign, Turn, Window};
use nightjar_llm::{Llm, Llms, Prompt, Stage, clip};
use nightjar_profile::signs::{self, LlmSign};
use nightjar_queue::{JobError, Lease, blocking};
use serde::Deserialize;
use serde_json::json;

const PROMPT: Prompt =
    Prompt { name: "profile", instructions: include_str!("prompt.md"), schema: include_str!("schema.json") };
/// So many messages of this size fit in a prompt, even if JSON doubles their length.
const MESSAGES_PER_CALL: usize = 10;
const MESSAGE_BYTES: usize = 1_000;

pub(crate) struct Observer {
    llm: Option<Llm>,
}

#[derive(Deserialize)]
struct Reply {
    signs: Vec<LlmSign>,
}

impl Observer {
    pub(crate) fn new(llms: &Llms) -> Self {
        Self { llm: llms.for_stage(Stage::Profile) }
    }

    /// What the cues and the claims give, and with an LLM also what that finds.
    pub(crate) async fn read(
        &self,
        window: Window,
        claims: &[(String, Vec<Claim>)],
        job: &Lease,
    ) -> Result<Vec<Sign>, JobError> {
        if !window.turns.iter().any(|turn| turn.by_owner) {
            return Ok(Vec::new());
        }
        let claims: Vec<_> = claims.iter().flat_map(|(_, claims)| claims).cloned().collect();
        let told = match &self.llm {
            Some(llm) => ask(llm, &window, &claims, job).await?,
            None => Vec::new(),
        };
        let cued = blocking(move || signs::of_window(&window, &claims)).await?;
        // Two readings word one procedure differently, so a message's come from one of them.
        let instructing: HashSet<_> =
            told.iter().filter(|it| it.facet == Facet::Procedures).map(|it| it.message_id).collect();
        let cued = cued.into_iter().filter(|it| it.facet != Facet::Procedures || !instructing.contains(&it.message_id));
        let mut seen = HashSet::new();
        Ok(told.into_iter().chain(cued).filter(|sign| seen.insert((sign.message_id, sign.trait_id))).collect())
    }
}

async fn ask(llm: &Llm, window: &Window, claims: &[Claim], job: &Lease) -> Result<Vec<Sign>, JobError> {
    let own: Vec<&Turn> = window.turns.iter().filter(|turn| turn.by_owner).collect();
    let mut signs = Vec::new();
    for turns in own.chunks(MESSAGES_PER_CALL) {
        let messages: Vec<_> = turns
            .iter()
            .zip(0..)
            .map(|(turn, n)| json!({"n": n, "text": clip(&turn.content, MESSAGE_BYTES)}))
            .collect();
        let data = json!({"said_to": if signs::is_to_assistant(window) { "assistant" } else { "people" }, "messages": messages});
        let check = |reply: Reply| -> Result<Vec<Sign>, String> {
            let checked = |(told, nth): (LlmSign, usize)| {
                let turn = turns.get(told.message).ok_or("`message` is not the number of a message");
                turn.and_then(|turn| told.checked(turn, claims)).map_err(|fault| format!("signs[{nth}]: {fault}"))
            };
            reply.signs.into_iter().zip(0..).map(checked).collect()
        };
        signs.extend(llm.ask(job.user()?, &PROMPT, &data, check).await?);
    }
    // An instruction that became a memory is a procedure already.
    let instructions = claims.iter().filter(|claim| claim.kind == Kind::Instruction);
    let instructing: HashSet<_> =
        instructions.map(|claim| claim.sources.first().map(|source| source.message)).collect();
    signs.retain(|sign| sign.facet != Facet::Procedures || !instructing.contains(&sign.message_id));
    Ok(signs)
}
