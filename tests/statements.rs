//! Every SQL text in the store, the queue and the doctor fits the migrated schema.

use std::process::Command;

// A crate's statements are registered only if it is linked, and no test names this one.
use nightjar_doctor as _;
use nightjar_store::sql::registered;
use regex::Regex;
use sea_orm::sqlx::{AssertSqlSafe, Executor, SqlSafeStr};

use crate::support::Stack;

#[tokio::test]
async fn postgres_prepares_every_statement() {
    // A parameter's type is known only when it is bound. NULL fits any type, so it stands in for each one. Where
    // Postgres cannot infer the type from its place, as in `unnest({ids})`, the statement needs a cast.
    let parameter = Regex::new(r"\$\d+").unwrap();
    let store = Stack::shared().await.store().await;
    let texts: Vec<_> = registered().collect();
    let mut faults = Vec::new();
    for (file, text) in &texts {
        let statement = AssertSqlSafe(parameter.replace_all(text, "NULL").into_owned()).into_sql_str();
        if let Err(error) = store.pool().get_postgres_connection_pool().prepare(statement).await {
            faults.push(format!("{file}: {error}\n{text}"));
        }
    }

    // Finds the files that call the macros outside a comment.
    let search = ["grep", "--untracked", "-lE", r"^[^/]*\b(positional_)?sql(_expr)?!\(", "--", "*.rs", ":!shared/sql"];
    let files = Command::new("git").args(search).output().unwrap();
    assert!(files.status.success(), "{files:?}");
    for file in str::from_utf8(&files.stdout).unwrap().lines() {
        if texts.iter().all(|text| text.0 != file) {
            faults.push(format!("{file} has SQL, but its crate is not linked into this test"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
