//! What the caller may say about a file, and how large a file may be.

use std::str::FromStr;

use nightjar_core::{Timestamp, Zone, text_enum};

use crate::error::{ParseError, quoted};

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Names the conversation. In a file of several it goes in front of each one's own name.
    pub conversation: Option<String>,
    /// The agent that the user spoke with. A file that names another is refused.
    pub agent: Option<String>,
    /// That of a file with no byte-order mark. The default is UTF-8.
    pub encoding: Option<Encoding>,
    /// Detected from the bytes if not given.
    pub format: Option<Format>,
    /// The zone of times that have no offset.
    pub zone: Zone,
    /// What offsets and bare times of day count from.
    pub started_at: Option<Timestamp>,
    pub date_order: Option<DateOrder>,
    /// The name of the person who owns the memories.
    pub speaker: Option<String>,
    /// Whether the file says whose each message is. If not, a user column only tells speakers apart.
    pub by_user: bool,
    pub columns: Columns,
    pub limits: Limits,
}

text_enum! {
    /// The shape of a transcript.
    pub enum Format {
        /// Nightjar's plain transcript.
        Json,
        Jsonl,
        OpenaiChat,
        OpenaiResponses,
        Anthropic,
        Gemini,
        Sharegpt,
        /// The ChatGPT data export.
        Chatgpt,
        /// The Claude data export.
        Claude,
        Slack,
        Discord,
        Telegram,
        /// Meta's export of Messenger or Instagram.
        #[serde(alias = "instagram")]
        Messenger,
        Whatsapp,
        Webvtt,
        /// The chat or the captions that Zoom saves as text.
        Zoom,
        /// A table with any common separator.
        Csv,
        Tsv,
        /// Lines of `Name: text`.
        Text,
    }
}

text_enum! {
    /// How to read a date such as 03/04/05.
    pub enum DateOrder {
        #[serde(alias = "day_first", alias = "DMY")]
        Dmy,
        #[serde(alias = "month_first", alias = "MDY")]
        Mdy,
        #[serde(alias = "year_first", alias = "YMD")]
        Ymd,
    }
}

/// A label of the WHATWG Encoding Standard, such as `windows-1251`, `gbk` or `utf-16le`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize, utoipa::ToSchema)]
#[schema(value_type = String, example = "utf-8")]
#[serde(try_from = "String")]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ParseError;

    fn from_str(label: &str) -> Result<Self, ParseError> {
        let unknown = || format!("{} is not an encoding, such as windows-1252, gbk or utf-16le", quoted(label));
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| ParseError::invalid(unknown()))
    }
}

impl TryFrom<String> for Encoding {
    type Error = ParseError;

    fn try_from(label: String) -> Result<Self, ParseError> {
        label.parse()
    }
}

/// The columns of a table, or the keys of JSON messages, where the usual names do not find them.
#[derive(Debug, Clone, Default, clap::Args, serde::Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Columns {
    /// The column that holds the text of a message.
    #[arg(long, value_name = "NAME")]
    pub text_column: Option<String>,
    /// The column that says who spoke.
    #[arg(long, value_name = "NAME")]
    pub speaker_column: Option<String>,
    /// The column that says when.
    #[arg(long, value_name = "NAME")]
    pub time_column: Option<String>,
    /// The column that holds message ids.
    #[arg(long, value_name = "NAME")]
    pub id_column: Option<String>,
    /// The column that names the conversation.
    #[arg(long, value_name = "NAME")]
    pub conversation_column: Option<String>,
    /// The column that says whose memory a row goes to, in a file of many users.
    #[arg(long, value_name = "NAME")]
    pub user_column: Option<String>,
}

/// The most that one transcript may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The largest transcript, in bytes as posted.
    #[arg(long, env = "NIGHTJAR_MAX_BODY_BYTES", value_name = "BYTES")]
    #[arg(default_value_t = Self::default().max_body_bytes)]
    pub max_body_bytes: usize,
    /// The most bytes of chat that a zip may unpack to. Pictures and other attachments do not count.
    #[arg(long, env = "NIGHTJAR_MAX_UNPACKED_BYTES", value_name = "BYTES")]
    #[arg(default_value_t = Self::default().max_unpacked_bytes)]
    pub max_unpacked_bytes: u64,
    /// The deepest nesting of JSON.
    #[arg(long, env = "NIGHTJAR_MAX_NESTING", value_name = "LEVELS")]
    #[arg(default_value_t = Self::default().max_nesting)]
    pub max_nesting: usize,
    /// The longest message, in bytes of UTF-8.
    #[arg(long, env = "NIGHTJAR_MAX_MESSAGE_BYTES", value_name = "BYTES")]
    #[arg(default_value_t = Self::default().max_message_bytes)]
    pub max_message_bytes: usize,
    /// The most messages in one transcript.
    #[arg(long, env = "NIGHTJAR_MAX_MESSAGES", value_name = "COUNT")]
    #[arg(default_value_t = Self::default().max_messages)]
    pub max_messages: usize,
    /// The most lines of text, rows of a table or items of JSON lists in one transcript, with or without a message.
    #[arg(long, env = "NIGHTJAR_MAX_ROWS", value_name = "COUNT")]
    #[arg(default_value_t = Self::default().max_rows)]
    pub max_rows: usize,
    /// The longest message id, speaker name or conversation name, in characters.
    #[arg(long, env = "NIGHTJAR_MAX_NAME_CHARS", value_name = "COUNT")]
    #[arg(default_value_t = Self::default().max_name_chars)]
    pub max_name_chars: usize,
}

impl Limits {
    /// The longest row of a table or turn of a text: room for a prompt, its reply, their quoting and other columns.
    pub(crate) fn max_row_bytes(self) -> usize {
        self.max_message_bytes.saturating_mul(4).min(self.max_body_bytes)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_body_bytes: 64 << 20,
            max_unpacked_bytes: 256 << 20,
            max_nesting: 128,
            max_message_bytes: 1 << 20,
            max_messages: 250_000,
            max_rows: 2_000_000,
            max_name_chars: 256,
        }
    }
}
