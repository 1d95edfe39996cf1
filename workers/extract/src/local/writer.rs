//! Rewrites words one by one: names for pronouns, verbs that agree with them, and dates off the calendar.

use nightjar_core::{DateSpan, EntityKind};
use nightjar_language::{
    dates::{self, Found, Wording},
    words,
};

use super::{
    clause::shared_subject,
    lexicon::Class,
    mention::{self, capitalised},
    scene::Scene,
    tree::Node,
};

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Singular,
    Plural,
}

/// How the speaker stands in the words.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Speaker {
    /// They are named each time, as "they" could be someone else.
    Bystander,
    /// They are named once, and are then "they".
    Subject,
    /// They have been named.
    Named,
}

pub(super) struct Writer<'w, 't> {
    words: &'w [Node<'t>],
    scene: &'w Scene<'w>,
    text: String,
    speaker: Speaker,
    /// Whether "you" is the assistant, as the one who is asked to do something.
    is_request: bool,
    /// Subjects that were reworded, and the number that their verbs must now take.
    reworded: Vec<(Option<Node<'t>>, Number)>,
}

impl<'w, 't> Writer<'w, 't> {
    pub(super) fn new(words: &'w [Node<'t>], scene: &'w Scene<'w>, speaker: Speaker) -> Self {
        Self { words, scene, text: String::new(), speaker, is_request: false, reworded: Vec::new() }
    }

    /// For words that follow "Maya wants the assistant to".
    pub(super) fn of_request(words: &'w [Node<'t>], scene: &'w Scene<'w>) -> Self {
        Self { is_request: true, ..Self::new(words, scene, Speaker::Named) }
    }

    /// Writes a clause that left the speaker out, after their name and any auxiliary that went with it.
    pub(super) fn after_speaker(mut self, head: Node<'t>) -> String {
        let first = head.auxiliaries().next().unwrap_or(head);
        let auxiliary = match first.tag {
            _ if first.says(&["been", "seen", "done", "gone"]) => " has",
            _ if first.says(&["born", "diagnosed", "promoted", "raised"]) => " was",
            "VBG" => " is",
            _ => "",
        };
        let is_perfect = first.lower == "having" && first != head && self.words.first() == Some(&first);
        let auxiliary = if is_perfect { " has" } else { auxiliary };
        self.words = &self.words[usize::from(is_perfect)..];
        self.text = format!("{}{auxiliary}", self.scene.voice.speaker.wording);
        self.reworded.push((None, Number::Singular));
        self.write()
    }

    pub(super) fn write(mut self) -> String {
        let is_edge = |word: &&Node| word.is_mark() && !word.quoted && !word.says(&["(", ")"]);
        let start = self.words.iter().take_while(is_edge).count();
        let end = self.words.len() - self.words[start..].iter().rev().take_while(is_edge).count();
        let mut previous: Option<Node> = None;
        for &word in &self.words[start..end] {
            match word.date().filter(|date| date.wording != Wording::Absolute) {
                Some(date) if previous.is_some_and(|previous| previous.date() == Some(date)) => {}
                Some(date) => self.push_date(word, date, previous),
                None if is_filler(word)
                    || (word.lower == "," && (self.text.is_empty() || self.text.ends_with(','))) =>
                {
                    continue;
                }
                None => {
                    let adjoins = previous.is_some_and(|previous| {
                        previous.range.end == word.range.start
                            && (previous.is_mark() || word.is_mark() || previous.tag == "$" || word.lower == "%")
                    });
                    let clings =
                        word.tag == "POS" || word.says(&[",", ";", ":", ")", "'s"]) || self.text.ends_with('(');
                    let text = self.reword(word);
                    self.push(&text, adjoins || clings);
                }
            }
            previous = Some(word);
        }
        self.text.replace("can not", "cannot")
    }

    fn push(&mut self, text: &str, joined: bool) {
        if !(joined || text.is_empty() || self.text.is_empty()) {
            self.text.push(' ');
        }
        self.text.push_str(text);
    }

    fn reword(&mut self, word: Node<'t>) -> String {
        if word.quoted {
            word.text.clone()
        } else if self.is_request
            && word.lower == "do"
            && word.has_role(&["aux"])
            && word.head().is_some_and(|verb| verb.subject().is_none())
        {
            String::new()
        } else if word.is_first_person() {
            self.speaker(word)
        } else if word.is_second_person() {
            self.listener(word)
        } else if let Some(text) = self.antecedent(word) {
            text
        } else if self.scene.voice.speaker.mention.proper && introduces_name(word) {
            "goes by".to_owned()
        } else if let Some(text) = self.agreeing(word) {
            text
        } else if word.lower == "am" && word.is_verb() {
            // The tree has lost its "I", which has been reworded all the same.
            if self.text.ends_with("they") { "are" } else { "is" }.to_owned()
        } else if word.is_name() && (word.is_any(&[Class::Place, Class::Company]) || word.is_first_name()) {
            capitalised(&word.text)
        } else if word.at == 0 && !word.is_name() && word.text == capitalised(&word.lower) {
            word.lower.clone()
        } else {
            word.text.clone()
        }
    }

    fn speaker(&mut self, word: Node<'t>) -> String {
        let name = &self.scene.voice.speaker.wording;
        let has_rival = word.tag != "PRP$" && self.words.iter().any(|other| other.says(&["they", "them"]));
        let as_they = self.speaker == Speaker::Named && !has_rival;
        if self.speaker == Speaker::Subject {
            self.speaker = Speaker::Named;
        }
        if word.has_role(&["nsubj"]) && word.child("conj").is_none() {
            self.reworded.push((Some(word), if as_they { Number::Plural } else { Number::Singular }));
        }
        match (word.lower.as_str(), as_they) {
            ("myself", _) if word.previous().is_some_and(|before| before.lower == "i") => String::new(),
            ("myself" | "ourselves", _) => "themselves".to_owned(),
            ("my" | "our", true) => "their".to_owned(),
            ("mine" | "ours", true) => "theirs".to_owned(),
            ("my" | "our" | "mine" | "ours", false) => format!("{name}'s"),
            ("i" | "we", true) => "they".to_owned(),
            (_, true) => "them".to_owned(),
            _ => name.clone(),
        }
    }

    fn listener(&mut self, word: Node<'t>) -> String {
        self.reworded.push((Some(word), Number::Singular));
        let name = &self.scene.voice.listener.wording;
        match (word.lower.as_str(), self.is_request) {
            ("you", true) => "it".to_owned(),
            ("yourself", true) => "itself".to_owned(),
            (_, true) => "its".to_owned(),
            ("your" | "yours", false) => format!("{name}'s"),
            _ => name.clone(),
        }
    }

    /// What a pronoun stands for.
    fn antecedent(&self, word: Node<'t>) -> Option<String> {
        let referent = self.scene.referent(word)?;
        let name = match referent.wording.strip_prefix(&format!("{}'s ", self.scene.voice.speaker.wording)) {
            Some(rest) if self.speaker == Speaker::Named => format!("their {rest}"),
            _ => referent.wording.clone(),
        };
        Some(match word.lower.as_str() {
            "one" | "ones" => referent.mention.name.clone(),
            _ if word.tag == "CD" => format!("{} {}", word.text, referent.mention.name),
            "there" if word.head().is_some_and(|verb| verb.is(Class::Motion)) => format!("to {name}"),
            "there" if referent.mention.kind == EntityKind::Place && referent.mention.proper => format!("in {name}"),
            "there" => format!("at {name}"),
            _ if word.tag == "PRP$" && name.ends_with('s') && referent.plural => format!("{name}'"),
            _ if word.tag == "PRP$" => format!("{name}'s"),
            _ => name,
        })
    }

    /// A verb in the form that its reworded subject calls for.
    fn agreeing(&self, word: Node<'t>) -> Option<String> {
        let is_auxiliary = word.has_role(&["aux", "cop"]);
        let verb = if is_auxiliary { word.head()? } else { word };
        let carries_tense =
            verb.auxiliaries().next().unwrap_or(verb) == word && verb.all("mark").all(|mark| mark.lower != "to");
        let shares_auxiliary = word.tag == "VB"
            && verb.subject().is_none()
            && verb.head().is_some_and(|first| first.child("aux").is_some() || first.link().is_some());
        let subject = shared_subject(verb);
        let is_own_clause = subject.is_some() || !verb.has_role(&["xcomp", "advcl", "acl", "ccomp", "csubj"]);
        let &(_, number) = self.reworded.iter().find(|(reworded, _)| *reworded == subject)?;

        // "did move" and "do like" stress an answer, which a memory has no need to.
        let stressed = verb
            .child("aux")
            .filter(|auxiliary| auxiliary.lemma == "do" && !verb.children().any(|child| child.lower == "not"));
        if let Some(auxiliary) = stressed {
            return match (word == auxiliary, auxiliary.lower.as_str(), number) {
                (true, ..) => Some(String::new()),
                (_, "did", _) => Some(words::past_of(&word.lower)),
                (.., Number::Singular) => Some(words::third_person_of(&word.lower)),
                _ => None,
            };
        }
        // The parser takes the "Go" of "I write Go" for a verb.
        let is_name = word.at > 0 && word.text == capitalised(&word.lower) || word.lower == "its";
        if !word.is_verb() || is_name || !carries_tense || shares_auxiliary || !is_own_clause {
            return None;
        }
        match (word.lower.as_str(), number) {
            ("am" | "are", Number::Singular) => Some("is".to_owned()),
            ("were", Number::Singular) => Some("was".to_owned()),
            ("am", Number::Plural) => Some("are".to_owned()),
            ("was", Number::Plural) => Some("were".to_owned()),
            ("got", _) => None,
            (base, Number::Singular)
                if matches!(word.tag, "VBP" | "VB") && words::base_of(base) == base
                    || word.tag == "VBP" && base.ends_with('s') =>
            {
                Some(words::third_person_of(base))
            }
            _ => None,
        }
    }

    fn push_date(&mut self, first: Node, date: &Found, previous: Option<Node>) {
        let said: Vec<_> = first.tree.nodes().filter(|word| word.date() == Some(date)).collect();
        let today = dates::name(DateSpan::day(self.scene.voice.today.day));
        let written = mention::text(&said).to_lowercase();
        let is_noun = said.last().and_then(|last| last.next()).is_some_and(|next| next.tag == "POS")
            || said.iter().any(|word| word.has_role(&["nsubj"]));
        let preposition = previous.filter(|word| matches!(word.tag, "IN" | "TO") && word.has_role(&["case"]));
        let replaced = preposition.filter(|word| {
            word.says(&["in", "on", "at", "over", "during", "like"]) && date.wording != Wording::Running
        });
        if let Some(preposition) = replaced {
            self.text.truncate(
                self.text.rfind(' ').unwrap_or(0).min(self.text.len().saturating_sub(preposition.text.len())),
            );
        }
        let text = match date.wording {
            Wording::Running if date.span.end == self.scene.voice.today.day => format!("{written} (up to {today})"),
            Wording::Running => format!("{written} (from {today})"),
            Wording::Vague if written.starts_with("the other") => format!("a few days before {today}"),
            Wording::Vague if date.span.start > self.scene.voice.today.day => {
                format!("{} after {today}", written.trim_end_matches(" from now"))
            }
            Wording::Vague => format!("{} before {today}", written.trim_end_matches(" ago").trim_end_matches(" back")),
            _ if preposition.is_some_and(|word| word.says(&["by", "before"])) && written.contains("end of") => {
                dates::name(DateSpan::day(date.span.end))
            }
            _ if is_noun || (preposition.is_some() && replaced.is_none()) => date.name(),
            // The weekday is often what gets asked about.
            _ if date.span.start == date.span.end
                && written.contains(&date.span.start.format("%A").to_string().to_lowercase()) =>
            {
                format!("on {} {}", date.span.start.format("%A"), dates::name(date.span))
            }
            _ => date.describe(),
        };
        self.push(&text, false);
    }
}

fn is_filler(word: Node) -> bool {
    let modifies = word.has_role(&["advmod"]) && word.children().next().is_none();
    let stresses = word.lower == "so"
        && word.head().is_some_and(Node::is_adjective)
        && word.head().is_some_and(|head| {
            !head.says(&["many", "much"])
                && !head.children().any(|result| {
                    result.has_role(&["ccomp", "advcl"]) && result.link().is_none_or(|link| link.lower == "that")
                })
        });
    let is_idle_just = word.lower == "just"
        && word.head().is_some_and(|head| !matches!(head.tag, "VBD" | "VBN"))
        && word.previous().is_none_or(|not| not.lower != "not");
    let is_idle_too = word.says(&["too", "though", "so"]) && word.next().is_none_or(Node::is_mark);
    !word.quoted
        && (word.says(&["please", "actually"])
            || (modifies && (word.is(Class::Filler) || stresses || is_idle_just || is_idle_too)))
}

/// The "am" of "I am Kate".
fn introduces_name(word: Node) -> bool {
    word.lower == "am" && word.next().is_some_and(|name| name.is_first_name() && word.head() == Some(name))
}
