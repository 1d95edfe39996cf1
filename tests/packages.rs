//! The Python and TypeScript packages in `clients/`.

use serde_json::{Value, json};

use crate::support::{Api, ScriptedLlm, Stack};

#[tokio::test]
async fn the_generated_code_is_up_to_date_with_the_served_document() {
    let api = Api::new_tenant().await;
    let printed: Value = serde_json::from_slice(&Stack::shared().await.nightjar(&["openapi"]).stdout).unwrap();
    assert_eq!(printed, api.get("/openapi.json").await);
    api.script("clients/tests/generated.sh").run().await;
}

async fn works_from_its_built_package(script: &str) {
    let llm =
        ScriptedLlm::start(|_| json!({"messages": ["One\u{2028}line.", "Two\nlines, 🐝."], "tool_calls": []}).into());
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "chat")]).await;
    stack.admin().script(script).run().await;
}

#[tokio::test]
async fn the_python_client_works_from_its_wheel() {
    works_from_its_built_package("clients/tests/python.sh").await;
}

#[tokio::test]
async fn the_typescript_client_works_from_its_tarball() {
    works_from_its_built_package("clients/tests/typescript.sh").await;
}
