//! Builds small views for tests. Records get no vectors unless a test gives them some.

use chrono::TimeDelta;
use nightjar_core::{ConversationId, Kind, Layer, MemoryId, RecordId, Role, Status, Timestamp, Zone};
use nightjar_language::dates::Today;

use crate::{
    Filter,
    item::Found,
    query::{self, Query},
    rank::{self, Probe, Scope},
    record::{Detail, Memory, Message, Record},
    view::{Changes, View},
};

pub(crate) fn time(day: &str) -> Timestamp {
    format!("{day}T12:00:00Z").parse().unwrap()
}

#[derive(Default)]
pub(crate) struct History {
    pub(crate) records: Vec<Record>,
    pub(crate) entities: Vec<Vec<RecordId>>,
}

impl History {
    /// Adds a conversation. Each line is `Speaker: text`, and a speaker called `assistant` is one.
    pub(crate) fn chat(mut self, day: &str, lines: &[&str]) -> Self {
        let conversation = Some(ConversationId::generate());
        for (line, position) in lines.iter().zip(0..) {
            let (speaker, text) = line.split_once(": ").unwrap();
            let role = speaker.parse().unwrap_or(Role::User);
            let name = (role == Role::User).then(|| speaker.to_owned());
            self.records.push(Record {
                id: RecordId::generate(),
                content: text.to_owned(),
                said_at: time(day) + TimeDelta::seconds(position.into()),
                day: day.parse().unwrap(),
                conversation,
                ordinal: self.records.len() as i64,
                by_owner: speaker == "Maya",
                agent: None,
                detail: Detail::Message(Message { role, name, external_id: None, position }),
            });
        }
        self
    }

    /// Adds a memory of the last message.
    pub(crate) fn memory(mut self, content: &str, adjust: impl FnOnce(&mut Memory)) -> Self {
        let source = self.records.iter().rfind(|record| record.message().is_some()).unwrap();
        let mut memory = Memory {
            subject: "Maya".into(),
            layer: Layer::Semantic,
            kind: Kind::Fact,
            status: Status::Current,
            importance: 0.5,
            essential: None,
            matter: None,
            part: self.records.len() as i32,
            occurred: None,
            valid_from: source.said_at,
            valid_to: None,
            superseded_by: None,
            merged_into: None,
            expires_at: None,
            pinned: false,
            shared_with: Vec::new(),
            tags: Vec::new(),
            metadata: serde_json::json!({}),
        };
        adjust(&mut memory);
        let detail = Detail::Memory(Box::new(memory));
        self.records.push(Record { id: RecordId::generate(), content: content.into(), detail, ..source.clone() });
        self
    }

    /// Maya lived in Berlin until she moved to Lisbon.
    pub(crate) fn with_a_move(self) -> Self {
        let ended =
            |memory: &mut Memory| (memory.status, memory.valid_to) = (Status::Superseded, Some(time("2024-05-01")));
        let mut history = self
            .chat("2024-03-01", &["Maya: I live in Berlin. I am allergic to peanuts."])
            .memory("Maya lives in Berlin.", ended)
            .memory("Maya is allergic to peanuts.", |_| ())
            .chat("2024-05-01", &["Maya: I live in Lisbon now."])
            .memory("Maya lives in Lisbon.", |_| ());
        if let [.., Record { detail: Detail::Memory(old), .. }, _, _, new] = &mut history.records[..] {
            old.superseded_by = Some(MemoryId(new.id.0));
        }
        history
    }

    pub(crate) fn view(&self) -> View {
        let records = self.records.iter().map(|record| (record.id, Some(record.clone()))).collect();
        View::default().with(Changes { records, entities: self.entities.clone(), ..Changes::default() })
    }

    pub(crate) fn search(&self, query: &str, filter: &Filter) -> Vec<Found> {
        let (view, now) = (self.view(), time("2024-12-01"));
        let scope = Scope { view: &view, corpus: None, filter, now };
        let texts = std::iter::once(query.to_owned()).chain(query::parts(query));
        let probe = |text: String| Probe {
            query: Query::read(&text, &view.voices, Today::at(now, Zone::default()), view.last_day()),
            is_for_reply: false,
            embedded: None,
        };
        let probes: Vec<_> = texts.map(probe).collect();
        let mut scored = rank::rank(&scope, &probes);
        rank::diversify(&view, &mut scored);
        scored.iter().map(|scored| Found::with_later(&scope, probes.first(), scored, true)).collect()
    }

    /// The texts that a search finds, best first.
    pub(crate) fn texts(&self, query: &str, filter: &Filter) -> Vec<String> {
        self.search(query, filter).into_iter().map(|found| found.item.content).collect()
    }

    pub(crate) fn best(&self, query: &str) -> String {
        self.texts(query, &Filter::default()).remove(0)
    }
}
