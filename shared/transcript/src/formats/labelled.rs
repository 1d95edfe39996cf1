//! Plain text in which a label such as `Maya:` starts each turn.
//!
//! Any sentence can hold a colon, so a first pass over the file decides which labels are speakers.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use nightjar_core::Role;
use regex::Regex;

use super::{
    names::{MAX_LABEL_WORDS, ends_in_ambiguous_surname, is_heading, is_name},
    turn::Turn,
};
use crate::{
    Message, SkipReason,
    collector::Collector,
    decode::{Line, Text},
    error::{ParseError, Result},
    fields,
    patterns::pattern,
    time::duration,
};

/// Once someone has had so many turns, a row of labels that never come again is a pasted list.
const LONG_CHAT_TURNS: usize = 20;
/// Bounds the memory of the first pass. Speakers show up long before a file has so many different labels.
const MAX_LABELS: usize = 100_000;

/// The ways to write a label. The groups are an offset before it, the name, and an offset after it.
static STYLES: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    let clock = r"[0-9]{1,2}(?::[0-9]{2}){1,2}(?:[.,][0-9]+)?(?: ?[AaPp][Mm])?";
    let name = r#"[^\s:：*#\[{<>|`"-][^:：*]{0,48}?"#;
    let before = format!(r"^\s{{0,3}}(?:[\[(]?({clock})[\])]?\s+(?:- )?)?");
    let after = format!(r"(?:\s*[\[(]({clock}|[0-9][0-9hms ]*[hms])[\])])?");
    [
        format!(r"{before}(?:\*\*|@)?({name})(?: said)?{after}(?:\*\*)?\s?[:：](?:\*\*)?"),
        format!(r"{before}[\[{{<]@?([^\[\]{{}}<>:]{{1,48}})[\]}}>]{after}(?::|\s|$)"),
        format!(r"^()#{{1,6}} +(?:\*\*)?([^:*]{{1,48}}?){after}:?(?:\*\*)?\s*$"),
        format!(r"^()\*\*([^:*]{{1,48}}?){after}\*\*\s*$"),
        format!(r"^()([^\s:][^:]{{0,48}}?)(?:\s{{2,}}|\t)({clock})\s*$"),
    ]
    .map(|style| pattern(&style))
});
static VALUE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[0-9\p{Sc}/]|https?:|www\.|\pL+ [0-9])"));

struct Label<'a> {
    /// An index into [`STYLES`].
    style: usize,
    name: &'a str,
    time: Option<&'a str>,
    rest: &'a str,
}

impl<'a> Label<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        if line.is_empty() {
            return None;
        }
        STYLES.iter().enumerate().find_map(|(style, regex)| {
            let found = regex.captures(line)?;
            let (name, rest) = (found.get(2)?.as_str().trim(), &line[found.get(0)?.end()..]);
            let time = found.get(1).filter(|time| !time.is_empty()).or(found.get(3)).map(|time| time.as_str());
            let splits_a_time =
                name.ends_with(|c: char| c.is_ascii_digit()) && rest.starts_with(|c: char| c.is_ascii_digit());
            let is_address = rest.starts_with("//") || rest.starts_with([':', '\\']);
            let is_short = (1..=MAX_LABEL_WORDS).contains(&name.split_whitespace().count());
            (is_short && !splits_a_time && !is_address).then_some(Self { style, name, time, rest: rest.trim_start() })
        })
    }
}

/// Gives the label of each line, except inside a block of code.
#[derive(Default)]
struct Labels {
    in_fence: bool,
}

impl Labels {
    fn of<'a>(&mut self, line: &'a str) -> Option<Label<'a>> {
        let label = Label::parse(line);
        // A fence that is never closed must not swallow the rest of the chat.
        let is_role = |label: &Label| ["User", "Human", "Assistant"].contains(&label.name);
        let label = label.filter(|label| !self.in_fence || is_role(label));
        let said = label.as_ref().map_or(line, |label| label.rest);
        self.in_fence = (self.in_fence && label.is_none())
            ^ (said.trim_start().starts_with("```") && said.matches("```").count() == 1);
        label
    }
}

#[derive(Default)]
struct LabelCounts {
    /// How many labels came before its first.
    rank: usize,
    turns: usize,
    /// Turns whose text starts on the label's line.
    inline: usize,
    /// Turns whose text starts as a price, a date or an address does.
    values: usize,
    /// Turns that an assistant's turn follows.
    answered: usize,
}

/// The labels that start a turn, by style and name.
pub(crate) struct Speakers(HashMap<(usize, String), (Role, Option<String>)>);

pub(crate) fn speakers(text: &mut Text, owner: Option<&str>) -> Result<Speakers> {
    let (mut labels_seen, mut labels, mut last) = (HashMap::<_, LabelCounts>::new(), Labels::default(), None);
    let mut rank = 0;
    while let Some((_, line)) = text.line()? {
        text.end_record();
        let Some(label) = labels.of(&line) else { continue };
        let key = (label.style, label.name.to_owned());
        if labels_seen.len() < MAX_LABELS || labels_seen.contains_key(&key) {
            let counts = labels_seen.entry(key.clone()).or_insert(LabelCounts { rank, ..LabelCounts::default() });
            counts.turns += 1;
            counts.inline += usize::from(!label.rest.is_empty());
            counts.values += usize::from(VALUE.is_match(label.rest));
        }
        rank += 1;
        let asker = last.replace(key).filter(|_| fields::speaker(label.name).0 == Role::Assistant);
        if let Some(counts) = asker.and_then(|asker| labels_seen.get_mut(&asker)) {
            counts.answered += 1;
        }
    }
    Ok(choose(labels_seen, owner))
}

fn choose(mut labels_seen: HashMap<(usize, String), LabelCounts>, owner: Option<&str>) -> Speakers {
    let is_owner = |name: &str| owner.is_some_and(|owner| owner.to_lowercase() == name.to_lowercase());
    let is_role = |name: &str| fields::role(name).is_some();
    labels_seen.retain(|(_, name), counts| {
        if ends_in_ambiguous_surname(name) && !is_owner(name) {
            // `Price:` is a person if it keeps coming back with speech, and a heading if figures follow it.
            let recurs = counts.turns > 1 && counts.inline > 0 && !name.contains(' ');
            return counts.values * 2 <= counts.turns && (is_name(name) || recurs);
        }
        let is_handle = !name.contains(' ')
            && !is_heading(name)
            && (counts.turns > 1 || counts.rank < 2 || name.starts_with(char::is_alphabetic));
        let recurs =
            counts.turns > 1 && name.split(' ').count() <= 3 && !is_heading(name) && !name.contains([',', '?', '!']);
        is_owner(name) || is_role(name) || is_name(name) || is_handle || recurs
    });
    // A file keeps to one style, and the others are headings and links within its messages.
    let weight = |style| -> usize {
        let of_style = labels_seen.iter().filter(|((own, _), _)| *own == style);
        of_style.map(|((_, name), counts)| counts.turns * if is_role(name) { 8 } else { counts.turns.min(3) }).sum()
    };
    let style = (0..STYLES.len()).rev().max_by_key(|&style| weight(style));
    labels_seen.retain(|(own, _), _| Some(*own) == style);

    let has = |role| labels_seen.keys().any(|(_, name)| fields::speaker(name) == (role, None));
    let (has_user, has_assistant) =
        (has(Role::User) || labels_seen.keys().any(|(_, name)| name == "You"), has(Role::Assistant));
    let role_of = |name: &str| match fields::role(name) {
        // Beside `User:`, `Claude:` is the model. Beside `Maya:`, it is a person.
        Some(role) if has_user => (role, None),
        _ => fields::speaker(name),
    };
    let is_chat_with_model = has_user && labels_seen.keys().any(|(_, name)| role_of(name).0 == Role::Assistant);
    let main = labels_seen.iter().max_by_key(|(_, counts)| (counts.turns, std::cmp::Reverse(counts.rank)));
    let (main_is_inline, main_is_lower) = main.map_or((true, false), |((_, name), counts)| {
        (counts.inline * 2 > counts.turns, !name.starts_with(char::is_uppercase))
    });
    let is_long = main.is_some_and(|(_, counts)| counts.turns >= LONG_CHAT_TURNS);
    let lone: HashSet<_> = labels_seen.values().filter(|counts| counts.turns == 1).map(|counts| counts.rank).collect();
    let is_list_item = |counts: &LabelCounts| {
        is_long && (lone.contains(&(counts.rank + 1)) || lone.contains(&counts.rank.wrapping_sub(1)))
    };
    let is_speaker = |name: &str, counts: &LabelCounts| {
        if is_owner(name) || role_of(name).1.is_none() {
            true
        } else if is_chat_with_model {
            false
        } else if has_assistant {
            // A model's answers are full of labels, so a label is a person only if the model usually replies to it.
            counts.answered * 2 >= counts.turns
        } else {
            (counts.inline > 0 || !main_is_inline)
                && (counts.turns > 1 || ((main_is_lower || is_name(name)) && !is_list_item(counts)))
        }
    };
    Speakers(
        labels_seen
            .iter()
            .filter(|((_, name), counts)| is_speaker(name, counts))
            .map(|(key, _)| (key.clone(), role_of(&key.1)))
            .collect(),
    )
}

/// The speaker at the start of a line of a caption. Display names can be in lower case, and only open a cue.
pub(super) fn caption_label(line: &str, opens_cue: bool) -> Option<(&str, &str)> {
    let label = Label::parse(line).filter(|label| label.style == 0 && label.time.is_none())?;
    let is_handle = opens_cue
        && label.name.split(' ').count() <= 2
        && label.name == label.name.to_lowercase()
        && !is_heading(label.name);
    (is_name(label.name) || is_handle).then_some((label.name, label.rest))
}

/// Whether these lines are turns of a chat, and not a title above one.
pub(crate) fn is_dialogue<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    lines.filter_map(Label::parse).any(|label| label.style == 0 && !label.rest.is_empty() && is_name(label.name))
}

pub(crate) fn read(text: &mut Text, speakers: &Speakers, collector: &mut Collector) -> Result<()> {
    if speakers.0.is_empty() {
        return Err(ParseError::invalid(
            "no format was recognised: a text needs lines such as `Maya: hello`, and a table a header that names its \
             speaker and text (`speaker_column` and `text_column` accept any names)",
        ));
    }
    let draft_id = collector.begin();
    let (mut labels, mut turn) = (Labels::default(), None::<Turn>);
    while let Some((number, line)) = text.line()? {
        let label =
            labels.of(&line).and_then(|label| Some((speakers.0.get(&(label.style, label.name.to_owned()))?, label)));
        match (label, &mut turn) {
            (Some(((role, name), label)), _) => {
                turn.take().map_or(Ok(()), |turn| turn.push(draft_id, collector))?;
                text.end_record();
                let timestamp = match label.time {
                    Some(time) if duration(time).is_some() => collector.times.offset(time),
                    time => collector.times.read(time.unwrap_or_default()),
                };
                let timestamp = timestamp.map_err(|error| error.within(Line(number)))?;
                turn = Some(Turn::new(
                    number,
                    Message { name: name.clone(), timestamp, ..Message::new(*role, label.rest) },
                ));
            }
            (None, Some(turn)) => turn.add_line(&line),
            (None, None) if line.trim().is_empty() => {}
            (None, None) => collector.skip(SkipReason::Unrecognized),
        }
    }
    turn.map_or(Ok(()), |turn| turn.push(draft_id, collector))
}
