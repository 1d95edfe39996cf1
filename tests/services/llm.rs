//! The replies of particular LLM servers and providers.

use serde_json::{Value, json};

use crate::support::{Api, LlmAnswer, LlmCall, ScriptedLlm, eventually, texts};

const EXTRACT: (&str, &str) = ("NIGHTJAR_LLM_STAGES", "extract");
const ONE_ATTEMPT: (&str, &str) = ("NIGHTJAR_MAX_ATTEMPTS", "1");
const NO_MEMORIES: &str = r#"{"memories": []}"#;

fn said(call: &LlmCall) -> &str {
    call.data["messages"][0]["text"].as_str().unwrap_or_default()
}

fn completion(message: Value, finish_reason: &str, prompt_tokens: usize) -> LlmAnswer {
    let choice = json!({"message": message, "finish_reason": finish_reason});
    LlmAnswer::Raw(200, json!({"choices": [choice], "usage": {"prompt_tokens": prompt_tokens}}))
}

/// Posts one message as a user of its own, and gives the error that it fails with.
async fn failure(api: &Api, text: &str) -> String {
    let chat = json!({"messages": [{"role": "user", "content": text}]});
    let transcript = api.post(&format!("/v1/users/{text}/transcripts?wait=120"), chat).await;
    assert_eq!(transcript["status"], "failed", "{transcript}");
    let path = format!("/v1/transcripts/{}", transcript["id"].as_str().unwrap());
    api.get(&path).await["stages"][0]["error"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_prompt_that_the_server_cut_is_never_taken_for_no_memories() {
    let llm = ScriptedLlm::start(|call| {
        let is_padded = call.body["messages"][0]["content"].as_str().unwrap().ends_with("and and");
        let (text, prompt_tokens) = match (said(call), call.correction()) {
            // Ollama drops the chat to make room for the correction.
            ("I stumble", None) => ("Not JSON", 3_900),
            ("I stumble", Some(_)) => (NO_MEMORIES, 1_500),
            ("I overflow", _) => (NO_MEMORIES, 4_096),
            _ => (NO_MEMORIES, if is_padded { 4_128 } else { 4_096 }),
        };
        completion(json!({"content": text}), "stop", prompt_tokens)
    });
    let stack = llm.stack(&[EXTRACT, ONE_ATTEMPT]).await;
    let api = stack.admin();
    for (text, cause) in [("I stumble", "to 1500 tokens"), ("I overflow", "to 4096 tokens")] {
        let error = failure(&api, text).await;
        assert!(error.contains(cause) && error.contains("OLLAMA_CONTEXT_LENGTH"), "{error}");
    }
    assert_eq!(api.say("maya", "2024-05-08", "I have 4,096 tokens by chance.").await["status"], "done");
    assert!(llm.calls().iter().all(|call| call.body.get("temperature").is_none()));
}

#[tokio::test]
async fn a_refusal_is_asked_for_once_and_an_empty_account_snoozes() {
    let llm = ScriptedLlm::start(|call| match said(call) {
        "OpenAI" => completion(json!({"content": null, "refusal": "I cannot discuss zebras."}), "stop", 100),
        "Anthropic" => completion(json!({"content": ""}), "refusal", 100),
        "Gemini" => completion(json!({}), "content_filter: PROHIBITED_CONTENT", 100),
        "Azure" => LlmAnswer::Raw(400, json!({"error": {"code": "content_filter", "message": "No zebras."}})),
        _ => {
            let message = "Your credit balance is too low to access the Anthropic API.";
            LlmAnswer::Raw(400, json!({"error": {"type": "invalid_request_error", "message": message}}))
        }
    });
    let stack = llm.stack(&[EXTRACT]).await;
    let api = stack.admin();
    for (text, cause) in
        [("OpenAI", "refusal"), ("Anthropic", "refusal"), ("Gemini", "content_filter"), ("Azure", "content_filter")]
    {
        let error = failure(&api, text).await;
        assert!(error.contains("declined") && error.contains(cause) && !error.contains("zebras"), "{error}");
    }
    assert_eq!(llm.calls().len(), 4);

    api.post("/v1/users/maya/transcripts", json!({"messages": [{"role": "user", "content": "I keep bees."}]})).await;
    let query = "SELECT outcome FROM job_setbacks WHERE error LIKE '%out of credit%'";
    let look = async || Some(stack.sql(query).await).filter(|rows| !rows.is_empty());
    let setbacks = eventually("the job is put off", look).await;
    assert!(texts(&setbacks, "outcome").iter().all(|&outcome| outcome == "snoozed"), "{setbacks:?}");
}

#[tokio::test]
async fn the_status_of_a_gemini_error_is_shown_and_its_message_is_not() {
    let error = json!([{"error": {"code": 400, "message": "No zebras here.", "status": "FAILED_PRECONDITION"}}]);
    let llm = ScriptedLlm::start(move |_| LlmAnswer::Raw(400, error.clone()));
    let stack = llm.stack(&[EXTRACT, ONE_ATTEMPT]).await;
    let error = failure(&stack.admin(), "I keep bees").await;
    assert!(error.contains("400 Bad Request (FAILED_PRECONDITION)") && !error.contains("zebras"), "{error}");
}
