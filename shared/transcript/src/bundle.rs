//! Files that are read together: one alone, a zip, or an unpacked export.

use std::io::{self, Read, Seek};

use zip::ZipArchive;

use crate::error::{ParseError, Result};

/// The files of an export. Some formats read a file twice, so it can be opened again.
pub trait Bundle {
    /// The paths of the files, with `/` between their parts.
    fn paths(&self) -> Vec<String>;

    /// Opens the file at that index of [`paths`](Self::paths).
    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>>;

    /// The size of a file that has to be unpacked.
    fn unpacked_size(&mut self, _index: usize) -> u64 {
        0
    }
}

/// One file of a bundle.
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) index: usize,
}

impl File {
    pub(crate) fn all_of(bundle: &dyn Bundle) -> Vec<Self> {
        bundle.paths().into_iter().enumerate().map(|(index, path)| Self { path, index }).collect()
    }
}

pub(crate) struct Single<R>(pub(crate) R);

impl<R: Read + Seek> Bundle for Single<R> {
    fn paths(&self) -> Vec<String> {
        vec![String::new()]
    }

    fn open(&mut self, _index: usize) -> io::Result<Box<dyn Read + '_>> {
        self.0.rewind()?;
        Ok(Box::new(&mut self.0))
    }
}

pub(crate) struct Zip<R>(ZipArchive<R>);

impl<R: Read + Seek> Zip<R> {
    pub(crate) fn new(reader: R) -> Result<Self> {
        let damaged = |error| ParseError::invalid(format_args!("the zip is damaged or cut short: {error}"));
        ZipArchive::new(reader).map(Self).map_err(damaged)
    }
}

impl<R: Read + Seek> Bundle for Zip<R> {
    fn paths(&self) -> Vec<String> {
        self.0.file_names().map(|name| name.unwrap_or_default().replace('\\', "/").replace('\0', "")).collect()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        let file = self.0.by_index(index)?;
        Ok(Box::new(SizeChecked { left: file.size(), file }))
    }

    fn unpacked_size(&mut self, index: usize) -> u64 {
        // Files can share their packed bytes, so those count too.
        self.0.by_index_raw(index).map_or(0, |file| file.size().max(file.compressed_size()))
    }
}

/// Holds a packed file to the size that its zip declares, since that is what the limit was checked against.
struct SizeChecked<R> {
    file: R,
    left: u64,
}

impl<R: Read> Read for SizeChecked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        let too_large = || io::Error::other(ParseError::too_large("the file unpacks to more than its zip declares"));
        self.left = self.left.checked_sub(length as u64).ok_or_else(too_large)?;
        Ok(length)
    }
}

pub(crate) fn is_zip(reader: &mut (impl Read + Seek)) -> io::Result<bool> {
    let mut start = Vec::new();
    reader.rewind()?;
    reader.take(4).read_to_end(&mut start)?;
    Ok(start == b"PK\x03\x04" || start == b"PK\x05\x06")
}

pub(crate) fn unpacked_size<'f>(bundle: &mut dyn Bundle, files: impl Iterator<Item = &'f File>) -> u64 {
    files.map(|file| bundle.unpacked_size(file.index)).fold(0, u64::saturating_add)
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether a file's name suggests a transcript.
pub fn is_transcript_path(path: &str) -> bool {
    has_extension(path, &["json", "jsonl", "ndjson", "txt", "md", "log", "csv", "tsv", "vtt", "srt"])
}

pub(crate) fn is_zip_path(path: &str) -> bool {
    has_extension(path, &["zip"])
}

/// Hidden files and the metadata that macOS adds to a zip do not count.
fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let name = file_name(path);
    let known = |(_, extension): (_, &str)| extensions.iter().any(|known| known.eq_ignore_ascii_case(extension));
    !name.starts_with('.') && !path.contains("__MACOSX/") && name.rsplit_once('.').is_some_and(known)
}
