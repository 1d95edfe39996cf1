//! What the buttons do. Each makes one API call, and returns to a page that says what came of it.

use axum::{
    Json, Router,
    body::Body,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{IntoResponse, Redirect, Response},
    routing::post,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::{
    Backend,
    link::{Link, encoded, within_dashboard},
    page::{Query, Refusal, Result},
    session::{Form, Session},
    words::Counted,
};

pub(crate) fn routes() -> Router<Backend> {
    Router::new()
        .route("/dashboard/actions/jobs", post(change_jobs))
        .route("/dashboard/actions/queue", post(change_queue))
        .route("/dashboard/actions/schedule", post(run_schedule))
        .route("/dashboard/actions/settle", post(settle))
        .route("/dashboard/actions/undo", post(undo))
        .route("/dashboard/actions/upload", post(upload))
        .route("/dashboard/actions/erase", post(erase))
}

/// What an action did. It travels in the address as a code, so that no link can put words in the dashboard's mouth.
#[derive(Debug, Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Notice {
    Retry,
    Cancel,
    Pause,
    Resume,
    Run,
    Settle,
    Undo,
    Erase,
}

impl Notice {
    pub(crate) fn in_query(uri: &Uri) -> Option<String> {
        let code = uri.query()?.split('&').find_map(|option| option.strip_prefix("did="))?;
        let (name, count) = code.split_at(code.find(|c: char| c.is_ascii_digit())?);
        let jobs = count.parse::<i64>().ok()?.counted("job");
        Some(match name.parse().ok()? {
            Self::Retry => format!("Retried {jobs}."),
            Self::Cancel => format!("Cancelled {jobs}."),
            Self::Pause => "The queue is paused.".to_owned(),
            Self::Resume => "The queue is running again.".to_owned(),
            Self::Run => "The schedule runs in a moment.".to_owned(),
            Self::Settle => "The conflict is settled.".to_owned(),
            Self::Undo => "The decision is undone.".to_owned(),
            Self::Erase => "The user is gone. This job clears their data from the disk.".to_owned(),
        })
    }

    fn on(self, page: Link, count: u64) -> Redirect {
        Redirect::to(&page.with("did", format_args!("{self}{count}")).to_string())
    }
}

impl Form {
    fn back(&self, notice: Notice, count: u64) -> Redirect {
        notice.on(within_dashboard(self.fields.get("back")), count)
    }

    /// The button that was pressed.
    fn action(&self) -> Result<Notice> {
        self.fields.get("action").parse().map_err(|_| Refusal::new(StatusCode::BAD_REQUEST, "there is no such action"))
    }

    async fn post_for_user(&self, collection: &str, verb: &str, body: Value) -> Result<Value> {
        let rest = format!("/{collection}/{}/{verb}", encoded(self.fields.get("id")));
        self.api.post(Link::of_user(self.fields.get("user"), rest), body).await
    }
}

/// The form names jobs by `id`, or has the fields of a filter.
async fn change_jobs(form: Form) -> Result<Redirect> {
    let (action, fields) = (form.action()?, &form.fields);
    let given = ["queue", "status", "user", "since", "error"].into_iter().filter(|name| !fields.get(name).is_empty());
    let filter: Map<_, _> = given.map(|name| (name.to_owned(), fields.get(name).into())).collect();
    let mut request = if filter.is_empty() { json!({"ids": fields.all("id")}) } else { json!({"filter": filter}) };
    request["action"] = action.to_string().into();
    let reply: Value = form.api.post("/v1/jobs", request).await?;
    Ok(form.back(action, reply["changed"].as_u64().unwrap_or_default()))
}

async fn change_queue(form: Form) -> Result<Redirect> {
    let action = form.action()?;
    form.api.post::<Value>(format!("/v1/queues/{}/{action}", encoded(form.fields.get("queue"))), json!({})).await?;
    Ok(form.back(action, 1))
}

async fn run_schedule(form: Form) -> Result<Redirect> {
    form.api.post::<Value>(format!("/v1/schedules/{}/run", encoded(form.fields.get("name"))), json!({})).await?;
    Ok(form.back(Notice::Run, 1))
}

async fn settle(form: Form) -> Result<Redirect> {
    let keep: Vec<_> = form.fields.get("keep").split(',').collect();
    form.post_for_user("conflicts", "settle", json!({"keep": keep})).await?;
    Ok(form.back(Notice::Settle, 1))
}

async fn undo(form: Form) -> Result<Redirect> {
    form.post_for_user("decisions", "undo", json!({})).await?;
    Ok(form.back(Notice::Undo, 1))
}

async fn erase(form: Form) -> Result<Redirect> {
    let user = form.fields.get("user");
    if form.fields.get("confirm") != user {
        return Err(Refusal::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            "what you typed is not the user's id, so nothing was erased",
        ));
    }
    let reply: Value = form.api.send(Method::DELETE, Link::of_user(user, ""), Body::empty()).await?;
    Ok(Notice::Erase.on(Link::new(format_args!("/dashboard/jobs/{}", reply["job"].as_str().unwrap_or_default())), 1))
}

#[derive(Deserialize)]
struct Upload {
    user: String,
    #[serde(default)]
    speaker: String,
    #[serde(default)]
    timezone: String,
    #[serde(default)]
    date_order: String,
    #[serde(default)]
    encoding: String,
}

/// The page's script sends the file as the body, and gets JSON back: where to go next, or what was wrong.
async fn upload(session: Session, Query(upload): Query<Upload>, headers: HeaderMap, file: Body) -> Response {
    let post = async {
        session.authorize(headers.get("csrf-token").and_then(|token| token.to_str().ok()).unwrap_or_default())?;
        let Upload { user, speaker, timezone, date_order, encoding } = upload;
        let route = Link::of_user(&user, "/transcripts").with("speaker", speaker).with("timezone", timezone);
        let route =
            route.with("date_order", date_order).with("encoding", encoding).with("bulk", true).with("whole", true);
        session.api.send::<Value>(Method::POST, route, file).await
    };
    match post.await {
        Ok(reply) => {
            Json(json!({"next": format!("/dashboard/transcripts/{}", reply["id"].as_str().unwrap_or_default())}))
                .into_response()
        }
        Err(Refusal { status, detail }) => (status, Json(json!({"detail": detail}))).into_response(),
    }
}
