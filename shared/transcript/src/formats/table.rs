//! CSV and TSV. Columns are found by their headers.

mod padding;

use std::{collections::HashMap, io::Read};

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;
use nightjar_core::{Role, Timestamp};

use self::padding::Unpadded;
use super::{
    TITLE_LINES, discord,
    row::{self, SingleUserCheck},
};
use crate::{
    Format, Message, SkipReason, budget,
    collector::{Collector, DraftId, Metadata},
    decode::{Line, Text},
    error::{ParseError, Result, quoted},
    fields::{self, Field, Fields},
    privacy::{self, Privacy},
};

const SEPARATORS: [u8; 4] = *b",\t;|";
/// A last row that no file can hold. If it ends up inside a cell, a quote was left open.
const END: &str = "\0";

pub(crate) struct Header {
    /// From 0.
    pub(crate) line: usize,
    separator: u8,
    names: StringRecord,
    columns: HashMap<Field, usize>,
}

/// Finds the first line that names a column of text and another known column.
pub(crate) fn header(head: &str, collector: &Collector) -> Option<Header> {
    let with = |line, text: &str, separator| {
        // Building a CSV reader is slow, so a plain split first rules out most lines.
        let names_text = |cell| {
            let key = fields::key(cell);
            [Field::Text, Field::Reply]
                .into_iter()
                .flat_map(|field| collector.fields.names(field))
                .any(|name| key.starts_with(name))
        };
        text.split(char::from(separator)).any(names_text).then_some(())?;
        let names = reader(text.as_bytes(), separator).into_records().next()?.ok()?;
        let header = Header { line, separator, columns: columns(&names, &collector.fields), names };
        let has = |field| header.columns.contains_key(&field);
        let has_text = has(Field::Text) || (has(Field::Prompt) && has(Field::Reply));
        let is_declared = collector.options.columns.text_column.is_some()
            || matches!(collector.options.format, Some(Format::Csv | Format::Tsv));
        let known = header.columns.values().unique().count();
        // A sentence can list such words too, as in "Maya: send the date, name, message".
        let is_prose = header.names.get(0).is_some_and(|first| first.contains(": "));
        (has_text && !is_prose && (known > 1 || is_declared)).then_some(header)
    };
    let best = |(line, text)| {
        SEPARATORS
            .iter()
            .rev()
            .filter_map(|&separator| with(line, text, separator))
            .max_by_key(|header| header.columns.len())
    };
    head.lines().take(TITLE_LINES).enumerate().find_map(best)
}

fn reader<R: Read>(input: R, separator: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(input)
}

fn columns(names: &StringRecord, fields: &Fields) -> HashMap<Field, usize> {
    // A unit or a zone may follow the name, as in `Time (UTC)`.
    let mut positions = HashMap::new();
    for (position, name) in names.iter().enumerate() {
        for key in [name, name.split('(').next().unwrap_or(name)].map(fields::key) {
            positions.entry(key).or_insert(position);
        }
    }
    let find = |field| fields.names(field).find_map(|wanted| positions.get(wanted).copied());
    <Field as strum::VariantArray>::VARIANTS.iter().filter_map(|&field| Some((field, find(field)?))).collect()
}

impl Header {
    pub(crate) fn format(&self) -> Format {
        if self.separator == b'\t' { Format::Tsv } else { Format::Csv }
    }

    /// Whether a space follows each separator, as in a table that was typed by hand.
    fn is_padded(&self) -> bool {
        self.names.len() > 1 && self.names.iter().skip(1).all(|name| name.starts_with(' '))
    }

    fn is_discord(&self) -> bool {
        ["authorid", "reactions"].iter().all(|wanted| self.names.iter().any(|name| fields::key(name) == *wanted))
    }

    fn check(&self, collector: &Collector) -> Result<()> {
        let missing = |cause: String| {
            let found = self.names.iter().take(20).map(quoted).join(", ");
            Err(ParseError::invalid(format_args!("{cause}; the columns are {found}")).within(Line(self.line + 1)))
        };
        if let Some((_, option, column)) =
            collector.options.columns.chosen().find(|(field, ..)| !self.columns.contains_key(field))
        {
            return missing(format!("`{option}` is {}, and no column has that name", quoted(column)));
        }
        if collector.options.by_user && !self.columns.contains_key(&Field::User) {
            return missing("no column says whose each row is, so set `user_column`".to_owned());
        }
        privacy::refuse_misspelt(self.names.iter(), collector.options)
            .map_err(|error| error.within(Line(self.line + 1)))
    }
}

pub(crate) fn read(text: &mut Text, collector: &mut Collector) -> Result<()> {
    let no_header =
        || ParseError::invalid("no header names a column of text, such as `text` or `message`; set `text_column`");
    let header = header(text.head(), collector).ok_or_else(no_header)?;
    header.check(collector)?;
    if ![Field::Role, Field::Speaker, Field::User, Field::Prompt].iter().any(|field| header.columns.contains_key(field))
    {
        collector.warn("no column says who spoke, so every row is taken as the user's; set `speaker_column`");
    }
    for _ in 0..=header.line {
        text.line()?;
    }
    let mut table = Table { is_discord: header.is_discord(), header, users: SingleUserCheck::default() };
    let cells = Unpadded::new(text, table.header.is_padded().then_some(table.header.separator));
    let mut rows = reader(cells.chain(&b"\n\0"[..]), table.header.separator);
    let mut record = StringRecord::new();
    loop {
        let place = |line: u64| Line(table.header.line + 1 + line as usize);
        let before = rows.position().line();
        let start = place(before);
        rows.read_record(&mut record).map_err(|error| unreadable(error).or_at(start))?;
        // The reader's own position for a row is before the empty lines above it.
        let line = place(rows.position().line().saturating_sub(1 + record.as_slice().matches('\n').count() as u64));
        if record.as_slice() == END || record.is_empty() {
            return Ok(());
        }
        if record.as_slice().ends_with(END) {
            return Err(ParseError::invalid("a quote opens here and is never closed").within(start));
        }
        budget::check_width(record.len()).map_err(|error| error.within(line))?;
        collector.budget.count_rows((rows.position().line() - before) as usize)?;
        collector.budget.count_fields(record.len())?;
        rows.get_mut().get_mut().0.input.end_record();
        table.read_row(&record, line, collector)?;
    }
}

fn unreadable(error: csv::Error) -> ParseError {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        _ => ParseError::invalid("the row is not valid text"),
    }
}

struct Table {
    header: Header,
    is_discord: bool,
    users: SingleUserCheck,
}

impl Table {
    fn cell<'r>(&self, row: &'r StringRecord, field: Field) -> Option<&'r str> {
        row.get(*self.header.columns.get(&field)?).filter(|cell| !cell.trim().is_empty())
    }

    fn read_row(&mut self, row: &StringRecord, line: Line, collector: &mut Collector) -> Result<()> {
        // Files that were joined repeat their header.
        let is_header =
            row.iter().map(|cell| cell.trim_matches([' ', '\u{feff}'])).eq(self.header.names.iter().map(str::trim));
        if is_header || row.as_slice().trim().is_empty() {
            return Ok(());
        }
        let label = |field| self.cell(row, field).map(|cell| cell.trim().to_owned());
        let user = label(Field::User).filter(|_| collector.options.by_user);
        let draft_id =
            collector.join(Metadata { name: label(Field::Conversation), user }).map_err(|error| error.within(line))?;
        Privacy::read(self.cell(row, Field::Agent), self.cell(row, Field::Remember), collector.options)
            .and_then(|privacy| collector.restrict(draft_id, &privacy))
            .map_err(|error| error.within(line))?;
        let owner = label(Field::User).filter(|_| self.is_nameless_human(row));
        self.users.check(owner, collector).map_err(|error| error.within(line))?;
        let outcome = self.read_message(row, draft_id, collector);
        collector.skip_on_error(draft_id, outcome.map_err(|error| error.within(line)))
    }

    /// Without a column of roles or replies, the user column tells the speakers apart, so none is nameless.
    fn is_nameless_human(&self, row: &StringRecord) -> bool {
        let column = |field| self.header.columns.get(&field);
        let is_exchange = self.cell(row, Field::Reply).is_some() && column(Field::User) != column(Field::Prompt);
        let is_human = is_exchange || self.cell(row, Field::Role).and_then(fields::role) == Some(Role::User);
        is_human && self.cell(row, Field::Speaker).is_none()
    }

    fn read_message(&self, row: &StringRecord, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
        if row.iter().skip(self.header.names.len()).any(|cell| !cell.trim().is_empty()) {
            let (cells, columns) = (row.len(), self.header.names.len());
            return Err(ParseError::invalid(format_args!(
                "the row has {cells} cells and the header {columns}; put quotes around text that holds the separator"
            )));
        }
        let text = |field| self.cell(row, field).unwrap_or_default().to_owned();
        let is_exchange = !self.header.columns.contains_key(&Field::Text);
        let content = text(if is_exchange { Field::Prompt } else { Field::Text });
        // A row of totals has no text, and its other cells need not make sense.
        if content.is_empty() && !(is_exchange && self.cell(row, Field::Reply).is_some()) {
            collector.skip(SkipReason::Empty);
            return Ok(());
        }
        if self.is_discord && discord::is_notice(&content) {
            collector.skip(SkipReason::Notice);
            return Ok(());
        }
        let (role, name) = self.author(row, is_exchange || collector.options.by_user);
        let external_id = self.cell(row, Field::Id).map(String::from);
        let mut message = Message { external_id, role, name, content, timestamp: self.time(row, collector)? };
        collector.name_uniquely(&mut message, self.cell(row, Field::SpeakerId).map(str::trim), Some(draft_id));
        if is_exchange {
            row::push_exchange(message, text(Field::Reply), draft_id, collector)
        } else {
            collector.push(draft_id, message)
        }
    }

    fn author(&self, row: &StringRecord, user_is_no_speaker: bool) -> (Role, Option<String>) {
        let (role, speaker) = (self.cell(row, Field::Role), self.cell(row, Field::Speaker));
        if let Some(role) = role.and_then(fields::role) {
            return (role, speaker.map(String::from));
        }
        let label = speaker.or(role).or_else(|| self.cell(row, Field::User).filter(|_| !user_is_no_speaker));
        label.map_or((Role::User, None), fields::speaker)
    }

    fn time(&self, row: &StringRecord, collector: &mut Collector) -> Result<Option<Timestamp>> {
        let column = |field| self.header.columns.get(&field).copied();
        let hour = self.cell(row, Field::TimeOfDay).filter(|_| column(Field::TimeOfDay) != column(Field::Time));
        let (field, time) = match (self.cell(row, Field::Time), hour, self.cell(row, Field::Offset)) {
            (Some(date), Some(hour), _) if !date.contains(':') => {
                (Field::Time, collector.times.read(&format!("{date} {hour}")))
            }
            (Some(time), ..) => (Field::Time, collector.times.read(time)),
            (None, _, Some(offset)) => (Field::Offset, collector.times.offset(offset)),
            (None, _, None) => return Ok(None),
        };
        let name = || column(field).and_then(|column| self.header.names.get(column)).unwrap_or_default();
        time.map_err(|error| error.within(format_args!("column {}", quoted(name()))))
    }
}
