//! Search, context and answers.
