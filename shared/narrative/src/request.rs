//! Finds what a message asks for, and words that as a sentence.

use itertools::Itertools;

use crate::{
    authored, count_words,
    prose::{clipped, quoted},
    sentence::{CUES, Sentence},
};

/// A request is told in at most this many of its words.
const MAX_WORDS: usize = 20;
/// A message that has this many bytes more than its writer's own sentences hands a text over.
const HANDED_OVER: usize = 40;

/// How a request may open, and what its writer then did. The rest of the request follows as it is.
const ASKS: [(&str, &str); 3] = [("bidding", ASKED_TO), ("how_to", "asked how to"), ("any", "asked for")];
const AIMS: [(&str, &str); 4] =
    [("need", "needed"), ("want", "wanted"), ("trying", "was trying"), ("seeking", "was looking for")];
const ASKED_TO: &str = "asked the assistant to";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Question,
    /// "Draft a reply", "could you draft a reply?"
    Command,
    /// "I'm trying to fix a flat tyre."
    Aim,
    /// Words as for a search box: "undo last commit keep changes".
    Phrase,
}

#[derive(Debug, Clone)]
pub(crate) struct Request<'a> {
    pub form: Form,
    /// From the clause that asks, and without any text that a colon hands over.
    pub words: Sentence<'a>,
    /// The sentence that it is in.
    pub sentence: &'a str,
    /// Whether it comes with a text to work on.
    pub hands_over: bool,
    lead: Option<Lead<'a>>,
}

/// The words before a request, where it needs them.
#[derive(Debug, Clone, Copy)]
struct Lead<'a> {
    words: &'a str,
    is_remembered: bool,
}

/// What is known of a message besides its text.
pub(crate) struct Setting<'s> {
    /// The sentences of it that gave a memory.
    pub remembered: &'s [&'s str],
    /// Whether it is the first thing that was put to the assistant, which asks even if it is not worded so.
    pub is_opening: bool,
}

impl Setting<'_> {
    fn remembers(&self, words: &str) -> bool {
        self.remembered.iter().any(|source| source.contains(words))
    }
}

impl<'a> Request<'a> {
    /// What a message asks for. `None` if that means nothing without the turn before, as "Make it shorter" does not.
    pub(crate) fn of(message: &'a str, setting: &Setting) -> Option<Self> {
        let sentences = authored::framing_sentences(message);
        let own_bytes: usize = authored::sentences(message).map(|sentence| sentence.text.len() + 1).sum();
        let has_text = message.len() >= own_bytes + HANDED_OVER;
        let worded = (0..sentences.len()).filter_map(|at| Self::worded(&sentences, at, has_text, setting));
        worded.min_by_key(|request| request.form == Form::Aim).or_else(|| {
            let bare = sentences.iter().filter(|sentence| setting.is_opening && !setting.remembers(sentence.text));
            bare.filter_map(|sentence| Self::phrase(sentence, has_text)).next()
        })
    }

    fn worded(sentences: &[Sentence<'a>], at: usize, has_text: bool, setting: &Setting) -> Option<Self> {
        let sentence = sentences[at].text;
        let (head, words, form) = asking_clause(&sentences[at])?;
        let hands_over = has_text || !sentence.ends_with(words.text);
        let mut request = Self { form, words, sentence, hands_over, lead: None };
        let is_whole = request.is_whole();
        let before = at.checked_sub(1).filter(|_| head.is_empty() && !is_whole).map_or(head, |at| sentences[at].text);
        if (!is_whole || form == Form::Question) && Sentence::new(before).has_substance() {
            request.lead = Some(Lead { words: before, is_remembered: setting.remembers(before) });
        }
        let counts = match form {
            Form::Aim if setting.remembers(sentence) => false,
            _ if is_whole => true,
            // What follows "Proofread this." is the text to work on, whatever it seems to ask.
            Form::Command if sentences.get(at + 1).is_some_and(Sentence::has_substance) => true,
            // "How are you?" does not ask about what came before it.
            Form::Question if request.words.has("addressee") => false,
            _ => request.lead.is_some(),
        };
        counts.then_some(request)
    }

    fn phrase(sentence: &Sentence<'a>, has_text: bool) -> Option<Self> {
        let words = Sentence::new(before_colon(&sentence.core()).text.trim_end_matches('.'));
        let has_subject = words.words.iter().take(3).any(|word| CUES.has("speaker", word)) || words.opens_on("subject");
        let is_clause = has_subject || words.has("auxiliary") || words.has("leaning");
        let is_phrase = words.has_substance() && !is_clause && !words.text.ends_with('!');
        let hands_over = has_text || sentence.text.contains(": ");
        is_phrase.then_some(Self { form: Form::Phrase, words, sentence: sentence.text, hands_over, lead: None })
    }

    /// Whether it names what it wants. A pronoun, or the lack of a word that asks, calls for more to go by.
    fn is_whole(&self) -> bool {
        let is_bare = self.form == Form::Question && !is_question(&self.words, true);
        self.hands_over || self.words.substance() > usize::from(self.words.has("leaning")) + 2 * usize::from(is_bare)
    }

    /// Whether it makes sense only right after the memory that its message gave, as "Any tricks?" may.
    pub(crate) fn leans_on_memory(&self) -> bool {
        self.lead.is_some_and(|lead| lead.is_remembered)
    }

    /// The request as it was written, after the words that it needs.
    pub(crate) fn in_full(&self) -> String {
        self.lead.iter().map(|lead| lead.words).chain([self.words.text]).join(" ")
    }

    /// What its writer did, to follow their name or "I": "asked how to bleed a radiator".
    pub(crate) fn told(&self, as_i: bool, to_assistant: bool) -> String {
        let has_lead = self.lead.is_some() && !self.leans_on_memory() && count_words(&self.in_full()) <= MAX_WORDS;
        let reported = self.reported(as_i).filter(|told| !has_lead && (to_assistant || !told.starts_with(ASKED_TO)));
        reported.unwrap_or_else(|| {
            let words = quoted(&if has_lead { self.in_full() } else { clipped(self.words.text, MAX_WORDS) });
            match self.form {
                Form::Question | Form::Command => format!("asked: {words}"),
                Form::Aim => format!("said: {words}"),
                Form::Phrase => format!("asked about {words}"),
            }
        })
    }

    /// In reported speech, where no more than "my" and "me" has to change for that.
    fn reported(&self, as_i: bool) -> Option<String> {
        let framed = ASKS.iter().chain(&AIMS).find_map(|(cue, verb)| Some((*verb, self.words.after(cue)?.core())));
        let has_object = self.words.after("command").is_some_and(|rest| rest.opens_on("object"));
        let (verb, rest) = framed.or_else(|| has_object.then(|| (ASKED_TO, self.words.clone())))?;
        // "Can you freeze stilton?" is no command.
        let is_meant = verb != ASKED_TO || rest.opens_on("command");
        let is_plain = is_meant && !rest.has("addressee") && (as_i || !rest.has("speaker"));
        let rest = rest.text.trim_end_matches(['?', '.', '!']).trim_end_matches(" please").trim_end_matches(',');
        let reword = |(at, word): (usize, &str)| match word.to_lowercase().as_str() {
            "my" | "our" if !as_i => "their".to_owned(),
            "me" if !as_i => "them".to_owned(),
            "myself" if !as_i => "themselves".to_owned(),
            command if at == 0 && CUES.has("command", command) => command.to_owned(),
            _ => word.to_owned(),
        };
        let rest = clipped(rest, MAX_WORDS).split(' ').enumerate().map(reword).join(" ");
        (is_plain && !rest.is_empty()).then(|| format!("{verb} {rest}"))
    }
}

/// Whether a message asks for anything at all.
pub(crate) fn asks(message: &str) -> bool {
    authored::sentences(message).filter_map(|sentence| asking_clause(&sentence)).any(|(.., form)| form != Form::Aim)
}

/// Whether these words of a message come after it has asked for a story or a role-play, and so belong to that.
pub(crate) fn is_in_fiction(message: &str, words: &str) -> bool {
    let commands = |sentence: &Sentence| asking_clause(sentence).is_some_and(|(.., form)| form == Form::Command);
    let before = &message[..message.find(words).unwrap_or_default()];
    authored::sentences(before).any(|sentence| sentence.has("fiction") && commands(&sentence))
}

/// The first clause that asks, with the words before it.
fn asking_clause<'a>(sentence: &Sentence<'a>) -> Option<(&'a str, Sentence<'a>, Form)> {
    // Whoever writes a capital and a full stop would have given a question its mark.
    let is_stated = sentence.text.starts_with(char::is_uppercase) && sentence.text.ends_with(['.', '!']);
    let may_be_question = sentence.has_question_mark() || !is_stated;
    let marked = sentence.clauses().filter_map(|(head, clause)| {
        let words = before_colon(&clause.core());
        let form = if is_command(&words) || clause.words.first().is_some_and(|word| word == "please") {
            Form::Command
        } else if may_be_question && is_question(&words, head.is_empty()) {
            Form::Question
        } else {
            AIMS.iter().any(|(cue, _)| words.opens_on(cue)).then_some(Form::Aim)?
        };
        Some((head, words, form))
    });
    marked.min_by_key(|(.., form)| *form == Form::Aim).or_else(|| {
        let is_polite = sentence.words.iter().any(|word| word == "please");
        let form = sentence.has_question_mark().then_some(Form::Question).or(is_polite.then_some(Form::Command))?;
        Some(("", sentence.core(), form))
    })
}

fn is_command(words: &Sentence) -> bool {
    // "Book club is on Friday" is no command.
    let is_verb = |rest: Sentence| !rest.words.iter().take(2).any(|word| CUES.has("auxiliary", word));
    words.opens_on("bidding") || words.after("command").is_some_and(is_verb)
}

fn is_question(words: &Sentence, is_first: bool) -> bool {
    let asks = words.opens_on("asking") || words.opens_on("any") || is_first && words.opens_on("asking_first");
    asks && !words.opens_on("not_asking")
}

fn before_colon<'a>(words: &Sentence<'a>) -> Sentence<'a> {
    Sentence::new(words.text.split(": ").next().unwrap_or_default().trim_end_matches(':'))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn told(message: &str, remembered: &[&str], is_opening: bool) -> Option<String> {
        Request::of(message, &Setting { remembered, is_opening }).map(|request| request.told(false, true))
    }

    #[test]
    fn a_request_is_told_as_a_sentence_and_other_words_are_no_request() {
        for case in include_str!("request_cases.txt").lines().filter(|line| !line.starts_with('#')) {
            let (message, wanted) = case.split_once(" | ").unwrap();
            assert_eq!(told(&message.replace("\\n", "\n"), &[], false).as_deref().unwrap_or("-"), wanted, "{message}");
        }
    }

    #[test]
    fn bare_words_ask_only_where_they_open_a_chat() {
        assert_eq!(
            told("undo last commit keep changes", &[], true).unwrap(),
            "asked about “undo last commit keep changes”"
        );
        assert_eq!(told("undo last commit keep changes", &[], false), None);
        for statement in ["I rule the moons of Neptune", "my sister Samira just called."] {
            assert_eq!(told(statement, &[], true), None);
        }
    }

    #[test]
    fn what_a_memory_tells_is_not_told_again() {
        let message = "Theo's clinic is on Friday, what should I ask?";
        assert_eq!(told(message, &[message], false).unwrap(), "asked: “what should I ask?”");
        assert_eq!(told("I want to learn Greek.", &["I want to learn Greek."], true), None);
    }

    #[test]
    fn what_follows_a_request_for_a_story_is_fiction() {
        let message = "My son is ill. Tell a bedtime story please. I keep a lighthouse.";
        assert!(is_in_fiction(message, "I keep a lighthouse.") && !is_in_fiction(message, "My son is ill."));
        assert!(!is_in_fiction("It's a long story. I keep a lighthouse.", "I keep a lighthouse."));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn a_request_is_a_part_of_its_message(
            message in r#"(can you |please|im |need |From:|```|</|: |, |\n|["“?.<\[\] É]|\PC){0,24}"#,
        ) {
            if let Some(request) = Request::of(&message, &Setting { remembered: &[], is_opening: true }) {
                prop_assert!(message.contains(request.words.text) && !request.told(false, true).is_empty());
            }
        }
    }
}
