//! How memories are classed.

use crate::text_enum;

text_enum! {
    /// What happened (`episodic`), what is so (`semantic`), or how to behave (`procedural`).
    pub enum Layer { Episodic, Semantic, Procedural }
}

text_enum! {
    pub enum Kind {
        Fact,
        Event,
        Preference,
        Plan,
        Instruction,
        Note,
        /// Archival text that a caller stored. It is searched, and never read as a claim.
        Passage,
    }
}

text_enum! {
    /// A side of someone's present life that any reply may need. The variants are in order of importance.
    pub enum Essential {
        /// Allergies, conditions, medicines and diet, the household's too.
        Health,
        Home,
        /// Work or study.
        Work,
        /// Close family and pets.
        Family,
    }
}

text_enum! {
    /// Where a memory, or a triplet that came from it, stands.
    pub enum Status {
        Current,
        /// Something said later replaced it.
        Superseded,
        /// It repeats another memory, and shows only as a source of that one.
        Merged,
        /// It was put away as weak or expired, and can be brought back.
        Archived,
        /// A person deleted it, or the messages that it rested on are gone.
        Deleted,
    }
}

text_enum! {
    /// The kinds of record that a search can return.
    pub enum RecordType { Memory, Message, Summary }
}
