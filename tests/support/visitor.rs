//! The dashboard without a browser.

use reqwest::{Method, RequestBuilder, redirect::Policy};

use super::{Api, Reply};

/// A session of the dashboard.
pub(crate) struct Visitor {
    http: reqwest::Client,
    url: String,
    cookie: String,
}

impl Visitor {
    pub(crate) async fn sign_in(api: &Api) -> Self {
        let http = reqwest::Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        let mut visitor = Self { http, url: api.url.clone(), cookie: String::new() };
        let reply = visitor.submit("/sign-in", &format!("key={}&back=//example.org", api.key)).await;
        assert_eq!(reply.headers["location"], "/dashboard");
        let (cookie, attributes) = reply.headers["set-cookie"].to_str().unwrap().split_once(';').unwrap();
        assert!(attributes.contains("HttpOnly; SameSite=Strict") && !cookie.contains(&api.key));
        visitor.cookie = cookie.to_owned();
        visitor
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}/dashboard{path}", self.url)).header("cookie", &self.cookie)
    }

    pub(crate) async fn page(&self, path: &str) -> String {
        let reply = Reply::to(self.request(Method::GET, path)).await;
        assert!(reply.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'"));
        reply.ok().as_str().unwrap().to_owned()
    }

    pub(crate) async fn csrf(&self) -> String {
        self.page("/chat").await.split(r#"name="csrf" value=""#).nth(1).unwrap()[..64].to_owned()
    }

    pub(crate) async fn submit(&self, path: &str, form: &str) -> Reply {
        Reply::to(self.request(Method::POST, path).body(form.to_owned())).await
    }
}
