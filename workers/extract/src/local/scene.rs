//! A sentence in its place in the chat: who said it, and what its pronouns stand for.

use nightjar_core::{EntityKind, Mention, MessageId, Source};

use super::{
    lexicon::Class,
    mention,
    tree::{Node, Tree},
    voice::{Party, Voice},
    wording,
};

/// How many sentences back "he" or "she" can reach.
const REACH_OF_PERSONS: usize = 4;
/// How many sentences back "it", "they" or "there" can reach. Further than this, the guess is wrong too often.
const REACH_OF_THINGS: usize = 1;
/// The prominence of the subject or object of a main clause.
const PROMINENT: u8 = 4;
const MAX_REFERENTS: usize = 64;

pub(super) struct Scene<'s> {
    pub(super) voice: &'s Voice,
    /// What a picture attached to the message shows.
    pub(super) caption: Option<&'s str>,
    /// By the position of the pronoun.
    referents: Vec<(usize, Referent)>,
}

impl Scene<'_> {
    pub(super) fn referent(&self, pronoun: Node) -> Option<&Referent> {
        self.referents.iter().find(|(at, _)| *at == pronoun.at).map(|(_, referent)| referent)
    }
}

/// Something that was mentioned, which a later pronoun may stand for.
#[derive(Debug, Clone)]
pub(super) struct Referent {
    pub(super) wording: String,
    pub(super) mention: Mention,
    pub(super) source: Source,
    /// Where it was named, if that was in the sentence being read.
    pub(super) named_at: Option<usize>,
    pub(super) plural: bool,
    /// Who mentioned it.
    speaker: String,
    /// Whether it was what a sentence was about: "Ana called".
    leads: bool,
    sex: Option<Class>,
    sentence: usize,
    prominence: u8,
}

impl Referent {
    pub(super) fn is_animate(&self) -> bool {
        matches!(self.mention.kind, EntityKind::Person | EntityKind::Animal)
    }

    fn fits(&self, pronoun: &str, sentence: usize) -> bool {
        let near = |reach| sentence - self.sentence <= reach;
        // An unknown name may be a person's, if it was typed with its capital.
        let may_be_person = self.is_animate()
            || (self.mention.proper
                && self.mention.kind == EntityKind::Thing
                && self.source.quote.contains(&self.mention.name));
        let is_one =
            |sex| may_be_person && !self.plural && self.sex.is_none_or(|own| own == sex) && near(REACH_OF_PERSONS);
        match pronoun {
            "he" | "him" | "his" => is_one(Class::Male),
            "she" | "her" => is_one(Class::Female),
            "it" | "its" => !self.plural && !self.is_animate() && near(REACH_OF_THINGS),
            "they" | "them" | "their" | "ones" => self.plural && near(REACH_OF_THINGS),
            "there" => {
                matches!(self.mention.kind, EntityKind::Place | EntityKind::Organization) && near(REACH_OF_THINGS + 1)
            }
            _ => false,
        }
    }
}

/// What has been mentioned so far in a conversation.
#[derive(Debug, Default)]
pub(super) struct Discourse {
    referents: Vec<Referent>,
    sentence: usize,
}

impl Discourse {
    /// Notes that sentences went by unread, so that a pronoun does not reach over them.
    pub(super) fn pass(&mut self, sentences: usize) {
        self.sentence += sentences;
    }

    /// Resolves the pronouns of the next sentence, and takes note of what it mentions.
    pub(super) fn enter<'s>(
        &mut self,
        tree: &Tree,
        voice: &'s Voice,
        caption: Option<&'s str>,
        source: &Source,
    ) -> Scene<'s> {
        self.sentence += 1;
        self.referents.drain(..self.referents.len().saturating_sub(MAX_REFERENTS));
        self.referents.iter_mut().for_each(|referent| referent.named_at = None);
        let mut scene = Scene { voice, caption, referents: Vec::new() };
        for node in tree.nodes() {
            if is_anaphor(node) || is_count(node) {
                if let Some(referent) = self.resolve(node, source.message, &voice.speaker) {
                    scene.referents.push((node.at, referent));
                }
            } else if let Some(referent) = self.introduce(node, &scene, source) {
                self.referents.push(referent);
            }
        }
        tree.nodes().for_each(|node| self.christen(node, &scene));
        scene
    }

    fn resolve(&mut self, pronoun: Node, message: MessageId, speaker: &Party) -> Option<Referent> {
        let sentence = self.sentence;
        // An object cannot be its own clause's subject: that would be "herself".
        let verb = pronoun.head().filter(|_| pronoun.has_role(&["obj", "obl", "iobj"]));
        let rival = verb.and_then(Node::subject).map(|subject| subject.at);
        let is_candidate = |referent: &&mut Referent| {
            referent.fits(if is_count(pronoun) { "ones" } else { &pronoun.lower }, sentence)
                && (rival.is_none() || referent.named_at != rival)
        };
        let mut fitting: Vec<_> = self.referents.iter_mut().filter(is_candidate).collect();
        // In "students showed their films", the films are the students'.
        let binder =
            pronoun.ancestors().find_map(Node::subject).filter(|_| pronoun.tag == "PRP$").map(|subject| subject.at);
        fitting.sort_by_key(|referent| {
            (binder.is_some() && referent.named_at == binder, referent.sentence, referent.prominence)
        });
        let referent = fitting.pop()?;

        // A wrong guess makes a false memory, where no guess only loses one.
        let is_tied = fitting.last().is_some_and(|next| {
            (next.sentence, next.prominence) == (referent.sentence, referent.prominence)
                && next.mention != referent.mention
        });
        let is_distinct = referent.mention.proper || referent.mention.possession.is_some();
        let stands_out = referent.prominence >= PROMINENT
            || pronoun.says(&["there", "ones"])
            || (is_distinct && referent.is_animate());
        let is_acquainted = (referent.mention.possession.is_some() || referent.mention.kind == EntityKind::Animal)
            && referent.speaker == speaker.wording;
        let is_far = referent.source.message != message
            && !is_acquainted
            && !referent.source.quote.ends_with('?')
            && !(referent.mention.proper && (!referent.is_animate() || referent.leads));
        // A line dashed off often carries on the speaker's own thought, whatever the other said in between.
        let is_crossed = referent.speaker != speaker.wording && !pronoun.tree.has_stop();
        let is_adrift = (pronoun.lower == "there" || is_crossed)
            && referent.source.message != message
            && !referent.source.quote.ends_with('?');
        let shares_clause = referent.named_at.is_some() && !pronoun.has_role(&["nsubj"]);
        if pronoun.child("conj").is_some() || (!shares_clause && (is_tied || !stands_out || is_far || is_adrift)) {
            return None;
        }
        (referent.sentence, referent.prominence) = (sentence, referent.prominence.max(PROMINENT + 1));
        match pronoun.lower.as_str() {
            "he" | "him" | "his" => referent.sex = Some(Class::Male),
            "she" | "her" => referent.sex = Some(Class::Female),
            _ => {}
        }
        Some(referent.clone())
    }

    fn introduce(&self, noun: Node, scene: &Scene, source: &Source) -> Option<Referent> {
        let is_argument = noun.has_role(&["nsubj", "obj", "obl", "nmod", "iobj", "root", "conj"])
            && noun.label != "nmod:desc"
            && mention::whole_of(noun).is_none();
        let is_party = scene.voice.speaker.answers_to(&noun.lower) || scene.voice.listener.answers_to(&noun.lower);
        let is_description = noun.child("cop").is_some()
            && noun.link().is_none()
            && !noun.is_name()
            && !noun.subject().is_some_and(|subject| {
                subject.says(&["it", "this", "that"]) && noun.is_any(&[Class::Animal, Class::Kin])
            });
        if !noun.is_noun()
            || !is_argument
            || is_party
            || is_description
            || noun.date().is_some()
            || noun.is(Class::Measure)
        {
            return None;
        }
        let mention = mention::of(noun, scene)?;
        let in_main_clause =
            noun.ancestors().filter(|above| above.is_predicate()).all(|verb| !verb.has_role(&["advcl", "acl"]));
        let role = match noun.label {
            "nsubj" | "nsubj:pass" | "obj" | "root" => 2,
            "obl"
                if noun.head().is_some_and(|verb| verb.child("obj").is_none())
                    && noun.link().is_some_and(|link| link.says(&["to", "about", "on"])) =>
            {
                2
            }
            "nmod" if noun.head().and_then(mention::whole_of) == Some(noun) => 2,
            "obl" => 1,
            _ => 0,
        };
        Some(Referent {
            // A vague noun still draws the pronoun, which then stays unexplained.
            wording: if noun.is(Class::Vague) && !mention.proper {
                String::new()
            } else {
                wording::of_referent(noun, &mention, scene)
            },
            source: source.clone(),
            named_at: Some(noun.at),
            speaker: scene.voice.speaker.wording.clone(),
            leads: noun.has_role(&["nsubj"]) && noun.head().is_some_and(|verb| verb.is_verb() && verb.head().is_none()),
            plural: noun.is_plural() || noun.child("conj").is_some_and(Node::is_noun),
            sex: [Class::Male, Class::Female]
                .into_iter()
                .find(|&sex| noun.is(sex) || noun.all("compound").any(|role| role.is(sex))),
            sentence: self.sentence,
            prominence: role + if in_main_clause { 2 } else { 0 },
            mention,
        })
    }

    /// After "my dog is called Biscuit" or "her name is Luna", a pronoun stands for the name too.
    fn christen(&mut self, node: Node, scene: &Scene) {
        let Some(subject) = node.subject() else { return };
        let (bearer, name) = match node.lemma.as_str() {
            "call" | "name" => (
                node.child("obj").filter(|_| node.child("xcomp").is_some()).or(Some(subject)),
                node.child("xcomp").or(node.child("obj")),
            ),
            _ if subject.lemma == "name" => (mention::possessor(subject), Some(node)),
            _ => return,
        };
        let (Some(bearer), Some(name)) = (bearer, name.filter(|name| name.is_noun())) else { return };
        let wording = scene.referent(bearer).map(|referent| &referent.wording);
        let is_bearer =
            |referent: &&mut Referent| referent.named_at == Some(bearer.at) || Some(&referent.wording) == wording;
        if let Some(referent) = self.referents.iter_mut().rfind(is_bearer).filter(|referent| !referent.mention.proper) {
            referent.mention.name = mention::capitalised(&name.text);
            referent.mention.proper = true;
            referent.wording = format!("{} {}", referent.wording, referent.mention.name);
            referent.prominence = u8::MAX;
        }
    }
}

/// Whether a word stands for something mentioned before.
pub(super) fn is_anaphor(word: Node) -> bool {
    let governor = word.head();
    match word.lower.as_str() {
        _ if word.quoted || word.has_role(&["expl"]) => false,
        "he" | "him" | "his" | "she" | "her" | "its" | "they" | "them" | "their" | "ones" => true,
        "there" => word.has_role(&["advmod"]) && word.previous().is_none_or(|before| !before.says(&["out", "in"])),
        "it" if word.has_role(&["nsubj"]) => governor.is_some_and(|head| {
            !head.children().any(|child| {
                child.has_role(&["csubj", "ccomp"])
                    || (head.is_adjective() && child.is_verb() && child.has_role(&["xcomp", "advcl"]))
            })
        }),
        "it" => {
            governor.is_some_and(|head| head.lemma != "make" || head.children().any(|child| child.has_role(&["obl"])))
        }
        _ => false,
    }
}

/// Whether a number stands for so many of something mentioned before: "I've written four".
pub(super) fn is_count(word: Node) -> bool {
    let is_bare =
        word.tag == "CD" && word.lower != "one" && word.children().all(|child| child.has_role(&["advmod", "punct"]));
    is_bare && word.has_role(&["obj"]) && word.head().is_some_and(|verb| verb.lemma != "turn") && word.date().is_none()
}
