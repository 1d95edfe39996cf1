//! How much is stored, and how much the LLM is used.

mod llm;
mod stats;

pub use llm::{KeptLlmCall, LlmCall, LlmOutcome, LlmTexts, LlmUsage};
pub use stats::{ListLengths, MemoryCount, RecordCounts, TableSize};
