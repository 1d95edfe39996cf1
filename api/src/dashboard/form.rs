//! The fields of a form, which are all text, and empty where nothing was chosen.

use std::{fmt::Display, str::FromStr};

use nightjar_protocol::{JobFilter, Paging};
use nightjar_service::{Caller, Error, Result};

pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn decode(form: &[u8]) -> Result<Self> {
        let fields: Vec<(String, String)> = url::form_urlencoded::parse(form).into_owned().collect();
        match fields.iter().find(|(_, value)| value.contains('\0')) {
            Some((name, _)) => Err(Error::invalid(format_args!("`{name}` holds a NUL character"))),
            None => Ok(Self(fields)),
        }
    }

    /// Empty if it is missing.
    pub(crate) fn get(&self, name: &str) -> &str {
        self.values(name).next().unwrap_or_default()
    }

    pub(crate) fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        parse(name, self.get(name))
    }

    pub(crate) fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        (!self.get(name).is_empty()).then(|| self.required(name)).transpose()
    }

    /// For a field that is typed, and whose type says in plain words what is wrong with a value.
    pub(crate) fn typed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let text = self.get(name).trim();
        (!text.is_empty()).then(|| text.parse().map_err(Error::invalid)).transpose()
    }

    /// The values of a field that is repeated, or that has several with commas between them.
    pub(crate) fn all<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        self.values(name).flat_map(|values| values.split(',')).map(|value| parse(name, value)).collect()
    }

    /// The user who is named, without the spaces that come with typing or pasting, unless they are a part of the id.
    pub(crate) async fn user(&self, caller: &Caller) -> &str {
        let (given, trimmed) = (self.get("user"), self.get("user").trim());
        let exists = async || caller.reader(given)?.user().await;
        if given != trimmed && exists().await.is_ok() { given } else { trimmed }
    }

    pub(crate) async fn job_filter(&self, caller: &Caller) -> Result<JobFilter> {
        Ok(JobFilter {
            queue: self.optional("queue")?,
            status: self.optional("status")?,
            user: Some(self.user(caller).await.to_owned()).filter(|user| !user.is_empty()),
            since: self.optional("since")?,
            until: None,
            error: self.optional("error")?,
        })
    }

    /// The page of a list that the address has got to.
    pub(crate) fn paging(&self) -> Paging {
        Paging { limit: None, cursor: Some(self.get("cursor").to_owned()) }
    }

    fn values<'a>(&'a self, wanted: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }
}

fn parse<T: FromStr>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::invalid(format_args!("“{text}” is not a valid value for `{name}`")))
}
