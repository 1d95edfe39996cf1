//! Turns the wording of an instruction's memory into words for the assistant.

use crate::vocabulary::{WORDS, words};

/// How an instruction's memory opens, after any speaker, and how a procedure says that.
const OPENINGS: [(&str, &str); 11] = [
    (" the assistant always to ", "always "),
    (" the assistant never to ", "never "),
    (" the assistant not always to ", "do not always "),
    (" the assistant not to ", "do not "),
    (" the assistant to not ", "do not "),
    (" the assistant to ", ""),
    (" the assistant should ", ""),
    ("The assistant should ", ""),
    ("The assistant can ", "you can "),
    ("The assistant does not ", "you do not "),
    ("The assistant no longer needs ", "you no longer need "),
];
const CONDITIONS: [&str; 7] = ["when ", "whenever ", "every time ", "each time ", "next time ", "if ", "unless "];
/// A procedure stands anyway.
const FROM_NOW_ON: [&str; 4] = ["from now on", "going forward", "in the future", "in future"];

/// The trigger and the action of an instruction, as an engine or a person words it.
pub(crate) fn parts(instruction: &str) -> (Option<String>, String) {
    let text = addressed(instruction.trim().trim_end_matches(['.', '!']));
    let lower = text.to_ascii_lowercase();
    let fronted = text.split_once(", ").filter(|_| CONDITIONS.iter().any(|condition| lower.starts_with(condition)));
    let trailing = CONDITIONS.iter().filter_map(|condition| lower.find(&format!(" {condition}"))).min();
    match fronted.or(trailing.map(|at| (&text[at + 1..], text[..at].trim_end_matches(',')))) {
        Some((trigger, action)) => (Some(trigger.to_owned()), action.to_owned()),
        None => (None, text),
    }
}

/// What an engine's memory asks for. What a person wrote stays as it is.
fn addressed(memory: &str) -> String {
    let quoted = memory.strip_suffix('”').and_then(|text| text.rsplit_once(": “"));
    let quoted = quoted.filter(|(who, _)| who.ends_with(" the assistant") || who.contains(" said"));
    let opened =
        || OPENINGS.iter().find_map(|(opening, said)| Some(format!("{said}{}", memory.split_once(opening)?.1)));
    let asked = quoted.map(|(_, said)| said.to_owned()).or_else(|| Some(opened()?.replace(" its ", " your ")));
    let Some(mut asked) = asked else { return memory.to_owned() };
    for phrase in FROM_NOW_ON {
        if let Some(at) = asked.to_ascii_lowercase().find(phrase) {
            let start = asked[..at].trim_end_matches([' ', ',']).len();
            asked.replace_range(start..at + phrase.len(), "");
        }
    }
    asked.trim_start_matches([' ', ',', ':']).to_owned()
}

/// Whether these words open by putting the assistant right.
pub(crate) fn is_a_correction(quote: &str) -> bool {
    let words = words(quote);
    (1..=words.len().min(2)).any(|length| WORDS.has("correcting", &words[..length].join("_")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_instruction_parts_into_a_trigger_and_an_action() {
        let cases = [
            ("Maya wants the assistant to use Zig when they ask for code.", Some("when they ask for code"), "use Zig"),
            ("Maya wants the assistant not to use emojis in its replies.", None, "do not use emojis in your replies"),
            ("Maya wants the assistant always to cite sources from now on.", None, "always cite sources"),
            ("Maya told the assistant: “From now on, metric only”.", None, "metric only"),
            ("The assistant can use bullet points again.", None, "you can use bullet points again"),
            ("If I paste an error, explain it.", Some("If I paste an error"), "explain it"),
            ("Sign off with: “Cheers”", None, "Sign off with: “Cheers”"),
        ];
        for (instruction, trigger, action) in cases {
            assert_eq!(parts(instruction), (trigger.map(str::to_owned), action.to_owned()));
        }
    }
}
