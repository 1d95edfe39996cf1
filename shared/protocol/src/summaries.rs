//! Summaries, and the switches that turn them off.

use chrono::{DateTime, NaiveDate, Utc};
use nightjar_core::{Period, SummaryId};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::memories::MemorySource;

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Summary {
    pub id: SummaryId,
    /// The first day of the period.
    pub date: NaiveDate,
    pub period: Period,
    pub content: String,
    pub sources: Vec<MemorySource>,
    /// The engine and version that wrote it.
    pub engine: String,
    pub updated_at: DateTime<Utc>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SummaryQuery {
    /// The default is `day`.
    #[param(inline)]
    pub period: Option<Period>,
    /// Only periods that end on this day or later.
    pub since: Option<NaiveDate>,
    /// Only periods that start on this day or earlier.
    pub until: Option<NaiveDate>,
    #[serde(default)]
    pub newest_first: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SummaryRequest {
    /// A day in the user's time zone. For a week or a month, any of its days.
    pub date: NaiveDate,
    /// The default is `day`.
    pub period: Option<Period>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SummarySwitch {
    /// A user gets summaries only while both their switch and their tenant's are on.
    pub enabled: bool,
}
