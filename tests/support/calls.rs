//! A request for every operation of the OpenAPI document, so that a test of them all cannot miss a new one.

use itertools::Itertools;
use reqwest::Method;
use serde_json::{Map, Value, json};

use super::{Api, Reply};

/// The user whom a call names where its path does not.
pub(crate) const VICTIM: &str = "victim";
const OPEN: [&str; 2] = ["/healthz", "/readyz"];
/// What the path and the body call a thing, and a value that the victim's tenant has for it.
const NAMED: [(&str, &str); 10] = [
    ("label", "notes"),
    ("agent", "coach"),
    ("conversation", "life"),
    ("queue", "extract"),
    ("action", "retry"),
    ("type", "user"),
    ("user_id", VICTIM),
    ("date", "2024-01-08"),
    ("query", "dog"),
    ("content", "I like tea."),
];

#[derive(Clone)]
pub(crate) struct Call {
    pub method: Method,
    pub route: String,
    pub path: String,
    pub body: Value,
}

/// A value that the schema allows, so that the request gets as far as the records.
pub(crate) fn instance(document: &Value, schema: &Value, field: &str, id: &str) -> Value {
    let again = |schema, field| instance(document, schema, field, id);
    if let Some(to) = schema["$ref"].as_str() {
        return again(document.pointer(&to[1..]).unwrap(), field);
    }
    if let Some(choice) = [&schema["oneOf"], &schema["allOf"]].iter().find_map(|choices| choices.as_array()?.last()) {
        return again(choice, field);
    }
    let named = NAMED.iter().find(|(name, _)| *name == field).map(|(_, value)| *value);
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        _ if field == "filters" => json!({"user_id": VICTIM}),
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        _ if schema["format"] == "uuid" => json!(id),
        Some("object") => {
            let required = schema["required"].as_array().cloned().unwrap_or_default();
            let is_wanted = |name: &str| {
                required.contains(&json!(name)) || ["user_id", "content", "filters", "query"].contains(&name)
            };
            let fields = schema["properties"].as_object().into_iter().flatten().filter(|(name, _)| is_wanted(name));
            fields.map(|(name, schema)| (name.clone(), again(schema, name))).collect::<Map<_, _>>().into()
        }
        Some("array") => json!([again(&schema["items"], field)]),
        Some("integer" | "number") => json!(schema["minimum"].as_u64().unwrap_or(1)),
        Some("boolean") => json!(false),
        _ => json!(named.unwrap_or("x")),
    }
}

/// Each operation on `user`, once for each id if its path takes one. Deletions come last.
pub(crate) fn calls(document: &Value, user: &str, all_ids: &[String]) -> Vec<Call> {
    let mut calls = Vec::new();
    for (route, operations) in document["paths"].as_object().unwrap() {
        let ids = if route.contains("{id}") { all_ids } else { &all_ids[..1] };
        for ((method, operation), id) in operations.as_object().unwrap().iter().cartesian_product(ids) {
            let value_of = |part| match part {
                "{user}" => user,
                "{id}" => id,
                "{name}" if route.contains("/shares/") => "club",
                "{name}" if route.contains("/schedules/") => "summaries",
                "{name}" => VICTIM,
                _ => NAMED.iter().find(|(name, _)| part == format!("{{{name}}}")).map_or(part, |(_, value)| value),
            };
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            let body = if schema.is_null() { Value::Null } else { instance(document, schema, "", id) };
            let (method, path) = (method.to_uppercase().parse().unwrap(), route.split('/').map(value_of).join("/"));
            let mut call = Call { method, route: route.clone(), path, body };
            for option in operation["parameters"].as_array().into_iter().flatten() {
                let name = option["name"].as_str().unwrap();
                if option["in"] == "query" && (option["required"] == true || name == "user_id") {
                    let value = instance(document, &option["schema"], name, id);
                    call = call.with_option(&format!("{name}={}", value.to_string().trim_matches('"')));
                }
            }
            // A body that may name records by their ids is also sent with each.
            let shape = schema["$ref"].as_str().and_then(|to| document.pointer(&to[1..])).unwrap_or(schema);
            if shape["properties"]["ids"].is_object() {
                let mut fields = call.body.as_object().cloned().unwrap();
                fields.remove("query");
                for id in all_ids {
                    fields.insert("ids".to_owned(), json!([id]));
                    calls.push(Call { body: fields.clone().into(), ..call.clone() });
                }
            }
            calls.push(call);
        }
    }
    calls.retain(|call| !OPEN.contains(&call.route.as_str()));
    calls.sort_by_key(|call| {
        (call.method == Method::DELETE, call.method == Method::DELETE && !call.route.contains("{id}"))
    });
    calls
}

impl Call {
    /// `option` is such as `agent=tutor`.
    pub(crate) fn with_option(&self, option: &str) -> Self {
        let joint = if self.path.contains('?') { '&' } else { '?' };
        Self { path: format!("{}{joint}{option}", self.path), ..self.clone() }
    }

    pub(crate) async fn send(&self, api: &Api) -> Reply {
        let request =
            api.request(self.method.clone(), &self.path).header("accept", "application/json, text/event-stream");
        Reply::to(if self.body.is_null() { request } else { request.json(&self.body) }).await
    }

    /// The reply, in words, if `is_right` does not hold of it.
    pub(crate) async fn fault(&self, api: &Api, is_right: impl Fn(&Reply) -> bool) -> Option<String> {
        let reply = self.send(api).await;
        let Reply { status, body, .. } = &reply;
        (*status >= 500 || !is_right(&reply)).then(|| format!("{} {}: {status} {body}", self.method, self.path))
    }

    /// A reply that has any of these words or ids, which the request did not give.
    pub(crate) async fn leak(&self, api: &Api, secrets: &[String]) -> Option<String> {
        let asked = format!("{} {}", self.path, self.body);
        let secrets = secrets.iter().map(String::as_str).filter(|secret| !asked.contains(secret));
        self.fault(api, |reply| !secrets.clone().any(|secret| reply.body.to_string().contains(secret))).await
    }
}
