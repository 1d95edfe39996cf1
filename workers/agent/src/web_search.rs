//! The tool `web_search`, over Brave's Search API or a SearXNG instance.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use itertools::Itertools;
use nightjar_protocol::within;
use nightjar_service::Error;
use nightjar_tools::one_line;
use nightjar_turn::WebSearch;
use reqwest::{
    Client, StatusCode,
    header::{ACCEPT, HeaderMap, HeaderValue},
    redirect,
};
use serde::Deserialize;
use tracing::warn;
use url::Url;

use crate::settings::{AgentSettings, Provider};

const BRAVE_URL: &str = "https://api.search.brave.com";
const TIMEOUT: Duration = Duration::from_secs(15);
const MAX_BODY_BYTES: usize = 2 << 20;
/// These three are Brave's limits.
const MAX_QUERY_CHARS: usize = 400;
const MAX_QUERY_WORDS: usize = 50;
const MAX_RESULTS: usize = 20;
/// SearXNG reads a word that starts with one of these as a command, such as `!!` to redirect to another site.
const SEARXNG_COMMANDS: [char; 3] = ['!', ':', '<'];

pub(crate) struct SearchEngine {
    provider: Provider,
    url: Url,
    http: Client,
}

/// Brave's pages are under `web`, which it leaves out if there are none. SearXNG's are at the top.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Found {
    web: Option<Box<Found>>,
    results: Vec<Page>,
    unresponsive_engines: Vec<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Page {
    title: Option<String>,
    url: Option<String>,
    description: Option<String>,
    content: Option<String>,
}

impl AgentSettings {
    /// Fails if a search engine is chosen that the other settings do not describe.
    pub fn check(&self) -> anyhow::Result<()> {
        SearchEngine::new(self).map(drop)
    }
}

impl SearchEngine {
    /// `None` unless the operator chose one. No error repeats the address or the key.
    pub(crate) fn new(settings: &AgentSettings) -> anyhow::Result<Option<Self>> {
        let given = |setting: &Option<String>| setting.clone().filter(|text| !text.is_empty());
        let (provider, url) = (settings.web_search, given(&settings.web_search_url));
        let mut headers = HeaderMap::from_iter([(ACCEPT, HeaderValue::from_static("application/json"))]);
        let (base, path) = match provider {
            Provider::Off => return Ok(None),
            Provider::Searxng => (url.context("SearXNG needs NIGHTJAR_WEB_SEARCH_URL")?, "/search"),
            Provider::Brave => {
                let key = given(&settings.web_search_key).context("Brave needs NIGHTJAR_WEB_SEARCH_KEY")?;
                let mut key = HeaderValue::try_from(key).context("NIGHTJAR_WEB_SEARCH_KEY must be on one line")?;
                key.set_sensitive(true);
                headers.insert("x-subscription-token", key);
                (url.unwrap_or_else(|| BRAVE_URL.to_owned()), "/res/v1/web/search")
            }
        };
        let url = Url::parse(&base).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.context("NIGHTJAR_WEB_SEARCH_URL must be an http or https address")?;
        url.set_path(&format!("{}{path}", url.path().trim_end_matches('/').trim_end_matches(path)));
        // A redirect would send the query and the key to an address that the operator did not choose.
        let http = Client::builder().default_headers(headers).redirect(redirect::Policy::none()).timeout(TIMEOUT);
        let http = http.user_agent(concat!("nightjar/", env!("CARGO_PKG_VERSION"))).build()?;
        Ok(Some(Self { provider, url, http }))
    }

    pub(crate) async fn search(&self, WebSearch { query, limit }: WebSearch) -> Result<String, Error> {
        within("limit", limit, 1..=MAX_RESULTS)?;
        let words = query.split_whitespace().count();
        if !(1..=MAX_QUERY_WORDS).contains(&words) || query.chars().count() > MAX_QUERY_CHARS {
            return Err(Error::invalid(format_args!(
                "`query` must have 1 to {MAX_QUERY_WORDS} words, and at most {MAX_QUERY_CHARS} characters"
            )));
        }
        let pages = self.fetch(&query, limit).await.map_err(|cause| {
            warn!(%cause, "a web search failed");
            Error::invalid(format_args!("the search engine {cause}"))
        })?;
        let line = |Page { title, url, description, content }| {
            let (title, excerpt) = (title.unwrap_or_default(), description.or(content).unwrap_or_default());
            Some(one_line(&format!("{title} ({}): {excerpt}", url?)))
        };
        let lines = pages.into_iter().filter_map(line).take(limit).join("\n");
        Ok(if lines.is_empty() { "Nothing was found.".to_owned() } else { lines })
    }

    /// An error holds nothing of the query, the address or the reply.
    async fn fetch(&self, query: &str, limit: usize) -> anyhow::Result<Vec<Page>> {
        let request = self.http.get(self.url.clone());
        let request = if self.provider == Provider::Brave {
            request.query(&[("q", query), ("count", &limit.to_string()), ("text_decorations", "false")])
        } else {
            let plain = query.split_whitespace().map(|word| word.trim_start_matches(SEARXNG_COMMANDS)).join(" ");
            request.query(&[("q", plain.as_str()), ("format", "json")])
        };
        let silent = |error: reqwest::Error| anyhow!("did not answer: {}", anyhow!(error.without_url()).root_cause());
        let mut reply = request.send().await.map_err(silent)?;
        match reply.status() {
            StatusCode::OK => {}
            StatusCode::FORBIDDEN if self.provider == Provider::Searxng => {
                bail!("answered 403; its operator must add `json` to `search.formats` in its settings.yml")
            }
            status => bail!("answered {status}"),
        }
        let mut body = Vec::new();
        while let Some(chunk) = reply.chunk().await.map_err(silent)? {
            body.extend_from_slice(&chunk);
            if body.len() > MAX_BODY_BYTES {
                bail!("sent more than {MAX_BODY_BYTES} bytes");
            }
        }
        let found: Found = serde_json::from_slice(&body).ok().context("did not answer with search results")?;
        if found.results.is_empty() && !found.unresponsive_engines.is_empty() {
            bail!("found nothing, and some of the engines behind it did not answer");
        }
        Ok(found.web.map_or(found.results, |web| web.results))
    }
}
