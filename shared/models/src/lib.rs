//! ONNX models: fetching, embedding, parsing, reranking and entailment.
