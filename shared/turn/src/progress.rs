//! What a turn does next. It depends only on the steps so far, so any worker can take a turn up at any point.

use nightjar_protocol::{ToolUse, TurnStep};

#[derive(Debug, PartialEq)]
pub enum Next<'a> {
    Ask,
    /// `place` is the call's among those of the last step.
    Call {
        place: usize,
        call: &'a ToolUse,
    },
    /// With an error the turn has failed.
    End(Option<String>),
}

pub fn next(steps: &[TurnStep], max_steps: u16) -> Next<'_> {
    let Some((last, earlier)) = steps.split_last() else { return Next::Ask };
    if last.rejection.is_some() {
        let was_corrected = earlier.last().is_some_and(|step| step.rejection.is_some());
        let error = || "the model gave two replies in a row that could not be used".to_owned();
        return if was_corrected { Next::End(Some(error())) } else { Next::Ask };
    }
    match last.tool_calls.iter().enumerate().find(|(_, call)| call.result.is_none()) {
        Some((place, call)) => Next::Call { place, call },
        None if last.tool_calls.is_empty() => Next::End(None),
        None if steps_left(steps, max_steps) == 0 => {
            Next::End(Some(format!("the model was still calling tools after {max_steps} steps; see `max_steps`")))
        }
        None => Next::Ask,
    }
}

pub(crate) fn steps_left(steps: &[TurnStep], max_steps: u16) -> usize {
    usize::from(max_steps).saturating_sub(steps.iter().filter(|step| step.rejection.is_none()).count())
}
