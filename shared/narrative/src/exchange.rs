//! What people put to the assistant in a segment, and what they said to its answers.

use std::collections::HashSet;

use nightjar_core::{Kind, Role};
use nightjar_store::Message;

use crate::{
    Point, Segment, authored,
    prose::sentence,
    request::{self, Request, Setting},
    sentence::Sentence,
    voice::Voice,
};

/// The weight of what a chat was opened for, and of any later request. Both are below that of most news.
const FIRST_REQUEST: f32 = 0.45;
const LATER_REQUEST: f32 = 0.25;
/// A longer message may be a text to work on, though nothing marks it as one.
const LONGEST_REPLY: usize = 240;

/// A request, and the message that makes it.
#[derive(Debug, Clone)]
pub(crate) struct Asked<'a> {
    pub message: &'a Message,
    pub request: Request<'a>,
    /// Whether it is the first of its chat that day.
    pub is_first: bool,
}

impl Segment {
    /// What was asked of the assistant, in order. What follows the start of a role-play is in character, and left out.
    pub(crate) fn requests(&self) -> Vec<Asked<'_>> {
        let (mut all, mut opened, mut playing) = (Vec::new(), HashSet::new(), HashSet::new());
        for message in self.human().filter(|message| self.is_for_assistant(message)) {
            let chat = (message.conversation_id, message.day);
            if playing.contains(&chat) {
                continue;
            }
            let remembered: Vec<_> = self.memories_of(message).map(|memory| self.source_of(memory)).collect();
            let is_first = !opened.contains(&chat);
            let setting =
                Setting { remembered: &remembered, is_opening: is_first && self.answer_to(message).is_some() };
            let request = Request::of(&message.content, &setting);
            if let Some(request) = request.filter(|request| !self.is_instruction(message, request)) {
                opened.insert(chat);
                all.push(Asked { message, request, is_first });
            }
            playing.extend(starts_play(message).then_some(chat));
        }
        all
    }

    pub(crate) fn asking<'a>(&self, asked: &Asked<'a>, voice: Voice) -> Point<'a> {
        let &Asked { message, ref request, is_first } = asked;
        let to_assistant = self.chat_of(message).any(|turn| turn.role == Role::Assistant);
        let told = request.told(voice.is_of(message), to_assistant);
        Point {
            text: sentence(&format!("{} {told}", self.subject(message, voice))),
            message,
            memory: None,
            quote: request.words.text,
            weight: if is_first { FIRST_REQUEST } else { LATER_REQUEST },
        }
    }

    /// The assistant's turn, if it was the next to speak.
    pub(crate) fn answer_to<'a>(&'a self, message: &'a Message) -> Option<&'a Message> {
        let mut later = self.chat_of(message).filter(|turn| turn.position > message.position);
        later.find(|turn| self.speaker(turn) != self.speaker(message)).filter(|turn| turn.role == Role::Assistant)
    }

    /// The sentences of people's short replies to the assistant. Such a reply asks for nothing and was not asked for,
    /// so it holds no pasted text.
    pub(crate) fn replies(&self) -> impl Iterator<Item = (&Message, Sentence<'_>)> {
        let is_reply = |message: &&Message| {
            let before = self.chat_of(message).rfind(|turn| turn.position < message.position);
            let is_unprompted =
                |turn: &Message| turn.role == Role::Assistant && !Sentence::new(&turn.content).has("inviting");
            message.content.len() <= LONGEST_REPLY
                && before.is_some_and(is_unprompted)
                && !request::asks(&message.content)
        };
        let replies = self.human().take_while(|message| !starts_play(message)).filter(is_reply);
        replies.flat_map(|message| authored::sentences(&message.content).map(move |sentence| (message, sentence)))
    }

    pub(crate) fn has_play(&self) -> bool {
        self.human().any(starts_play)
    }

    /// Whether the assistant answered it, or no one else was there to.
    pub(crate) fn is_for_assistant(&self, message: &Message) -> bool {
        let is_other = |turn: &Message| turn.role == Role::User && self.speaker(turn) != self.speaker(message);
        self.answer_to(message).is_some() || !self.chat_of(message).any(is_other)
    }

    /// A standing instruction is told by its memory.
    fn is_instruction(&self, message: &Message, request: &Request) -> bool {
        let mut instructions = self.memories_of(message).filter(|memory| memory.kind == Kind::Instruction);
        instructions.any(|memory| self.source_of(memory).contains(request.sentence))
    }

    /// What people and the assistant said in a message's conversation.
    fn chat_of<'a>(&'a self, message: &'a Message) -> impl DoubleEndedIterator<Item = &'a Message> {
        self.messages.iter().filter(|turn| turn.conversation_id == message.conversation_id && turn.role != Role::Tool)
    }
}

fn starts_play(message: &Message) -> bool {
    let mut sentences = authored::sentences(&message.content).map(|sentence| sentence.core());
    sentences.any(|said| said.opens_on("make_believe") || said.has("make_believe") && said.has("addressee"))
}
