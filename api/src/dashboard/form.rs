//! The fields of a form, which are all text, and empty where nothing was chosen.

use std::{fmt::Display, str::FromStr};

use nightjar_protocol::JobFilter;
use nightjar_service::{Error, Result};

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

    pub(crate) fn required<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        parse(name, self.get(name))
    }

    pub(crate) fn optional<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        (!self.get(name).is_empty()).then(|| self.required(name)).transpose()
    }

    /// The values of a field that is repeated, or that has several with commas between them.
    pub(crate) fn all<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Vec<T>> {
        self.values(name).flat_map(|values| values.split(',')).map(|value| parse(name, value)).collect()
    }

    pub(crate) fn job_filter(&self) -> Result<JobFilter> {
        let (queue, status, user) = (self.optional("queue")?, self.optional("status")?, self.optional("user")?);
        Ok(JobFilter {
            queue,
            status,
            user,
            since: self.optional("since")?,
            until: None,
            error: self.optional("error")?,
        })
    }

    fn values<'a>(&'a self, wanted: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Error::invalid(format_args!("`{name}` is not valid: {error}")))
}
