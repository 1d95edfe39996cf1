//! Every tuned number of the ranking. A score is a sum of log-odds, so these add up in one unit.
//!
//! Most were fitted on LoCoMo, with REALTALK and LongMemEval at a lower weight, and rounded. Those for chats with an
//! assistant were fitted on five of BEAM's chats, and confirmed on five others. Those for recency, importance, the graph
//! and the adjustments were set by judgement, as those sets barely test them.

/// The weights that depend on who is talking.
pub(super) struct Genre {
    /// For each standard deviation by which a record is nearer to the query than its speaker's other records.
    pub(super) meaning: f32,
    /// How much a keyword in a nearby turn counts, of what [`KEYWORD_SPREAD`] gives it.
    pub(super) spread: f32,
    /// The mean nearness of the turns around a message, each counted by its length and by [`SURROUNDINGS_FADE`].
    pub(super) surroundings: f32,
    pub(super) date: f32,
    pub(super) first_person: f32,
    /// For being at the start of a sitting, which is when friends tell their news.
    pub(super) opening: f32,
    /// For each halving of a message, down to [`BRIEF`] terms. A long one to an assistant is mostly pasted.
    pub(super) brevity: f32,
    /// For an assistant's or a tool's text, unless the query asks for it.
    pub(super) machine_made: f32,
    /// For a claim that no longer holds, unless the query is about the past.
    pub(super) outdated: f32,
    /// Whether a message gains by its manner only as far as it matches. Large gains would lift any remark over an answer.
    pub(super) manner_needs_a_match: bool,
}

pub(super) const BETWEEN_PEOPLE: Genre = Genre {
    meaning: 0.75,
    spread: 1.0,
    surroundings: 0.6,
    date: 3.4,
    first_person: 0.35,
    opening: 0.85,
    brevity: 0.0,
    machine_made: -1.8,
    outdated: -2.0,
    manner_needs_a_match: false,
};
/// Each request stands more alone, and the assistant echoes it at length.
pub(super) const WITH_AN_ASSISTANT: Genre = Genre {
    meaning: 1.4,
    spread: 0.45,
    surroundings: 1.0,
    date: 1.7,
    first_person: 2.0,
    opening: 0.0,
    brevity: 0.8,
    machine_made: -4.3,
    outdated: -0.2,
    manner_needs_a_match: true,
};
pub(super) const BRIEF: usize = 9;

/// BM25, over the square root of the query's total weight so that long queries do not drown the other signals.
pub(super) const KEYWORD: f32 = 0.9;
pub(super) const BM25_SATURATION: f32 = 1.2;
pub(super) const BM25_LENGTH: f32 = 0.5;

/// For each unit by which the log-odds that a reply needs a memory pass the least.
pub(super) const NEED: f32 = 0.3;
pub(super) const LEAST_NEED: f32 = -4.0;
/// In place of the first, where the results are for a reply and not for someone who is looking.
pub(super) const NEED_FOR_A_REPLY: f32 = 1.2;

/// The share of a keyword that passes to the turns from three before its message to four after.
pub(super) const KEYWORD_SPREAD: [f32; 9] = [0.0, 0.25, 0.4, 0.5, 1.0, 0.8, 0.6, 0.4, 0.3];
pub(super) const SURROUNDINGS_FADE: [f32; 6] = [1.0, 0.7, 0.49, 0.34, 0.24, 0.17];
pub(super) const LENGTH_CAP: usize = 40;
/// The match of the question that a message answers.
pub(super) const REPLY: f32 = 0.3;
/// The best match in the same sitting.
pub(super) const SITTING: f32 = 0.55;
/// What meaning and keywords each count for in those two matches.
pub(super) const MATCH: f32 = 0.6;

/// How much of a memory's score is its own text's. The rest is that of the message that it came from.
pub(super) const MEMORY_OWN_SHARE: f32 = 0.5;

/// For sharing an entity with one of the best matches.
pub(super) const GRAPH: f32 = 1.0;

pub(super) const SPEAKER: f32 = 2.3;
/// For the first of several speakers named, who is usually the subject.
pub(super) const FIRST_SPEAKER: f32 = 0.9;

/// People tell of a day for about a week afterwards, and look ahead less far.
pub(super) const DAYS_TOLD_AFTER: f32 = 7.0;
pub(super) const DAYS_TOLD_BEFORE: f32 = 2.0;
/// For naming a time, when the query asks when.
pub(super) const ANSWERS_WHEN: f32 = 1.3;

pub(super) const NAMES_A_TIME: f32 = 0.25;
pub(super) const ENDS_IN_QUESTION: f32 = -0.55;
pub(super) const OPENING_TURNS: f32 = 3.0;
/// For a memory's importance above one half. A pinned memory has the most.
pub(super) const IMPORTANCE: f32 = 0.5;
/// What a record with no message behind it gets in place of its manner, beyond what the first person gets.
pub(super) const STANDALONE: f32 = 0.15;
/// A summary touches on many things, and the memory behind it answers any one of them better.
pub(super) const SUMMARY: f32 = -1.0;

pub(super) const RECENCY: f32 = 0.1;
/// In place of that, when the query asks how things stand now.
pub(super) const RECENCY_ASKED: f32 = 0.8;
pub(super) const RECENCY_DAYS: f32 = 90.0;
/// How far a current memory stands above what the one that it replaced would have scored.
pub(super) const SUCCESSOR: f32 = 0.3;
/// For each better result from the same message.
pub(super) const REPEAT: f32 = -1.5;
/// How far the best answer to one part of a query stands below the best answer to the whole.
pub(super) const PART: f32 = -0.5;

/// For the cross-encoder's logit.
pub(super) const RERANK: f32 = 0.2;

/// Relevance is a logistic function of these. They were fitted to tell a question's evidence from the best that its
/// search finds in a stranger's chat.
pub(super) const RELEVANCE_BIAS: f32 = -4.7;
pub(super) const RELEVANCE_NEARNESS: f32 = 0.65;
pub(super) const RELEVANCE_COVERAGE: f32 = 4.3;
pub(super) const RELEVANCE_SURROUNDINGS: f32 = 1.0;
pub(super) const RELEVANCE_DATE: f32 = 2.0;
/// Or, if that is more, it is the log-odds of a need with these added, which were fitted on small users.
pub(super) const NEEDED_BIAS: f32 = 0.8;
pub(super) const NEEDED_NEARNESS: f32 = 0.5;
pub(super) const RELEVANCE_RERANK: f32 = 0.25;
/// The cross-encoder's logit that speaks neither for a chat message nor against it.
pub(super) const RERANK_NEUTRAL: f32 = -1.0;
