//! Picks the sentences of a window that are worth a parse, which is where nearly all the time goes.

use nightjar_core::{MessageId, Role, Source, Turn, Window};
use nightjar_language::{
    detect::{self, Language},
    words,
};

use super::{
    answer,
    lexicon::{Class, Classes},
    note,
    prose::{self, Prose},
    sentence::{Sentence, Token},
    voice::Voice,
};

const PERSONAL_PRONOUNS: [&str; 5] = ["he", "him", "his", "she", "her"];
const OTHER_PRONOUNS: [&str; 5] = ["it", "they", "them", "there", "ones"];
const SMALL_COUNTS: [&str; 8] = ["two", "three", "four", "five", "2", "3", "4", "5"];
/// How many sentences before "he" or "she" are parsed in search of who that is.
const SENTENCES_BEFORE_PRONOUN: usize = 3;
/// How many words after "I" an assistant's deed may come: "I have just booked".
const DEED_REACH: usize = 4;

/// How many words in a verb may come when the speaker leaves themselves out: "just now moved".
const VERB_REACH: usize = 3;

/// How near the end of a message a question must be for the reply to be taken as its answer.
const QUESTION_REACH: usize = 3;

/// A window as the engine will read it.
#[derive(Default)]
pub(super) struct Script {
    pub(super) lines: Vec<Line>,
    pub(super) unread: Vec<(MessageId, Language)>,
}

/// One sentence of the chat.
pub(super) struct Line {
    pub(super) sentence: Sentence,
    pub(super) voice: Voice,
    pub(super) caption: Option<String>,
    /// Its own message, then that of the question it answers.
    pub(super) sources: Vec<Source>,
    /// Whether its message opens by telling the assistant no.
    pub(super) corrects: bool,
    /// Whether it is in the turns to be read, and not the earlier ones.
    pub(super) is_new: bool,
    /// The question about the speaker that this answers, if it could not be joined to it.
    pub(super) answers: Option<Source>,
    pub(super) purpose: Purpose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It may hold a claim.
    Claims,
    /// It may explain a later pronoun.
    Context,
    Skipped,
}

impl Script {
    pub(super) fn of(window: &Window) -> Self {
        let turns: Vec<&Turn> = window.earlier.iter().chain(&window.turns).collect();
        let mut script = Self::default();
        let mut in_role = false;
        let mut question: Option<Line> = None;
        for (at, turn) in turns.iter().enumerate().filter(|(_, turn)| matches!(turn.role, Role::User | Role::Assistant))
        {
            let is_new = at >= window.earlier.len();
            let language = detect::language(&turn.content);
            let mut prose = if language.is_english() { prose::of(&turn.content) } else { Prose::default() };
            if is_new && !language.is_english() {
                script.unread.push((turn.id, language));
            }
            let voice = Voice::of(&turns, at, window);
            for sentence in &mut prose.sentences {
                sentence.drop_address(|word| voice.listener.answers_to(word));
            }
            if turn.role == Role::User && voice.addresses_assistant() {
                in_role = is_in_role(&turn.content, in_role);
            }
            let mut lines = lines(turn, &voice, &prose);
            if let Some(asked) =
                question.take().filter(|asked| asked.voice.speaker != voice.speaker && turn.role == Role::User)
            {
                join_answer(&asked, &prose.sentences, &mut lines);
            }
            let asked = prose
                .sentences
                .iter()
                .rposition(Sentence::is_question)
                .filter(|&last| last + QUESTION_REACH >= prose.sentences.len());
            question = asked.map(|last| line(turn, &voice, &prose, &prose.sentences[last]));
            for line in lines.iter_mut().filter(|_| is_new && !in_role) {
                line.is_new = true;
                line.purpose = if may_claim(line) { Purpose::Claims } else { Purpose::Skipped };
            }
            script.lines.extend(lines);
        }
        script.add_context();
        script
    }

    /// Marks the sentences that a pronoun in a claim may point back to.
    fn add_context(&mut self) {
        for at in (0..self.lines.len()).rev() {
            let line = &self.lines[at];
            let reach = match line.purpose {
                Purpose::Skipped => 0,
                _ if line.sentence.has(&PERSONAL_PRONOUNS) => SENTENCES_BEFORE_PRONOUN,
                Purpose::Claims if line.sentence.has(&OTHER_PRONOUNS) || line.sentence.has(&SMALL_COUNTS) => 1,
                _ => 0,
            };
            let before = self.lines[..at]
                .iter_mut()
                .rev()
                .filter(|line| line.sentence.has_substance() && !line.voice.is_assistant());
            for line in before.take(reach).filter(|line| line.purpose == Purpose::Skipped) {
                line.purpose = Purpose::Context;
            }
        }
    }
}

fn is_in_role(message: &str, was: bool) -> bool {
    let opening = Sentence::new(&message[..message.floor_char_boundary(prose::MAX_SENTENCE_BYTES)]).said;
    !Class::OutOfRole.occurs_in(&opening) && (was || Class::RolePlay.occurs_in(&opening))
}

fn lines(turn: &Turn, voice: &Voice, prose: &Prose) -> Vec<Line> {
    let mut lines: Vec<_> = prose.sentences.iter().map(|sentence| line(turn, voice, prose, sentence)).collect();
    // After anything else has been said, "loves fetch" may be about whoever that was about.
    for line in lines.iter_mut().filter(|_| !voice.is_in_conversation()) {
        let Some(spelt_out) = note::in_first_person(&line.sentence) else { break };
        line.sentence = spelt_out;
    }
    for at in 1..lines.len() {
        if let Some(spelt_out) = answer::spell_out_mine(&lines[at - 1].sentence, &lines[at].sentence) {
            lines[at].sentence = spelt_out;
        }
    }
    lines
}

fn line(turn: &Turn, voice: &Voice, prose: &Prose, sentence: &Sentence) -> Line {
    let opening = prose.sentences.first().and_then(|first| first.said.first());
    Line {
        sentence: sentence.clone(),
        voice: voice.clone(),
        caption: prose.caption.clone(),
        sources: vec![Source { message: turn.id, quote: sentence.text.clone() }],
        corrects: opening.is_some_and(|word| matches!(word.as_str(), "no" | "nope" | "wrong" | "actually"))
            || sentence.has(&["instead"])
            || sentence.tokens.windows(2).any(|pair| pair[0].lower == "," && pair[1].lower == "not"),
        is_new: false,
        answers: None,
        purpose: Purpose::Skipped,
    }
}

fn join_answer(question: &Line, reply: &[Sentence], lines: &mut [Line]) {
    if let Some((joined, first)) = answer::join(&question.sentence, reply).zip(lines.first_mut()) {
        first.sentence = joined;
        first.sources.extend(question.sources.iter().cloned());
    } else if let Some(line) = answer::informative(&question.sentence, reply).and_then(|at| lines.get_mut(at)) {
        line.answers = question.sources.first().cloned();
    }
}

fn may_claim(line: &Line) -> bool {
    let sentence = &line.sentence;
    let is = |word: &str, class| Classes::of(word).union(Classes::of(&words::base_of(word))).has(class);
    if line.voice.is_assistant() {
        let mut runs = sentence.tokens.windows(2).enumerate().filter(|(_, pair)| pair[0].lower == "i");
        let is_done = |word: &str| is(word, Class::Deed) && (words::base_of(word) != word || word.ends_with("set"));
        return runs.any(|(at, _)| sentence.tokens[at..].iter().take(DEED_REACH).any(|token| is_done(&token.lower)));
    }
    let may_instruct = line.voice.addresses_assistant()
        && (Class::Standing.occurs_in(&sentence.tokens)
            || line.corrects
            || sentence.tokens.iter().any(|token| is(&token.lower, Class::Reply) || token.lower == "stop"));
    let has_pronoun = sentence.has(&PERSONAL_PRONOUNS) || sentence.has(&OTHER_PRONOUNS);
    let is_own = sentence.has(&["i", "my", "we", "our", "me"]);
    let is_for_listener = sentence.is_question() || sentence.has(&["you", "your"]);
    let is_request = sentence.tokens.first().is_some_and(|first| Classes::of(&first.lower).has(Class::Asking));
    may_instruct
        || ((sentence.has_substance() || (is_own && has_pronoun))
            && (is_own || (may_be_personal(sentence) && !is_for_listener && !is_request)))
}

/// Whether a sentence with no "I" in it could still be about someone: it has a name, a pronoun or a date, or it
/// opens on a verb.
fn may_be_personal(sentence: &Sentence) -> bool {
    let is_specific = |(at, token): (usize, &Token)| {
        let classes = Classes::of(&token.lower);
        let is_verb =
            words::base_of(&token.lower) != token.lower && !token.lower.ends_with('s') && token.lower != "are";
        token.quoted
            || token.lower.starts_with(|c: char| c.is_ascii_digit())
            || (token.text != token.lower && (at > 0 || !classes.any(&[Class::Function, Class::Opinion])))
            || classes.any(&[Class::Male, Class::Female, Class::Person, Class::Place, Class::Activity])
            || (at == VERB_REACH - 1 && classes.has(Class::Praise))
            || (at < VERB_REACH && (is_verb || classes.has(Class::Liking)))
    };
    sentence.has(&PERSONAL_PRONOUNS)
        || sentence.has(&["yesterday", "last", "tomorrow", "next"])
        || sentence.tokens.iter().enumerate().any(is_specific)
}
