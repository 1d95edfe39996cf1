//! Finds what there is to ingest under the given paths, and reads it.

use std::{
    fmt,
    fs::{self, File},
    io::{self, BufReader, Cursor, IsTerminal, Read, Seek, SeekFrom},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use nightjar_transcript::{
    Bundle, Conversation, Options, Report, chat_files, is_slack_export, is_transcript_path, stream, stream_bundle,
};

use crate::terminal::{count, note};

const SAMPLE: &[u8] = include_bytes!("../../../samples/maya.json");

pub(super) enum Input {
    Sample,
    Stdin,
    File(PathBuf),
    /// Its files only make sense together.
    SlackExport(Folder),
    /// A folder that could not be listed. It is reported in its turn, like a bad file.
    Unlisted(PathBuf, io::Error),
}

/// The inputs in the order of the paths, and within a folder by name.
pub(super) fn find(paths: &[PathBuf]) -> Result<Vec<Input>> {
    if paths.is_empty() {
        ensure!(!io::stdin().is_terminal(), "name a file or a folder, pipe a chat in, or try --sample");
        return Ok(vec![Input::Stdin]);
    }
    let mut inputs = Vec::new();
    for path in paths {
        match path.to_str() {
            Some("-") => inputs.push(Input::Stdin),
            _ if path.is_dir() => {
                let (before, mut left_out) = (inputs.len(), 0);
                walk(path, &mut inputs, &mut left_out);
                let found = inputs.split_off(before);
                left_out += found.len();
                inputs.extend(without_side_files(path, found)?);
                left_out -= inputs.len() - before;
                if inputs.len() == before {
                    let cause = "the folder has no JSON, text, CSV, WebVTT or zip file";
                    inputs.push(Input::Unlisted(path.clone(), io::Error::other(cause)));
                } else if left_out > 0 {
                    note(format_args!("{}: passing over {} with no chat", path.display(), count(left_out, "file")));
                }
            }
            _ => inputs.push(Input::File(path.clone())),
        }
    }
    Ok(inputs)
}

fn walk(folder: &Path, inputs: &mut Vec<Input>, left_out: &mut usize) {
    let names = match list(folder) {
        Ok(names) => names,
        Err(error) => return inputs.push(Input::Unlisted(folder.to_owned(), error)),
    };
    if let Some(export) = Folder::slack_export(folder, &names) {
        return inputs.push(Input::SlackExport(export));
    }
    for name in names {
        let (path, name) = (folder.join(&name), name.to_string_lossy());
        let is_chat = is_transcript_path(&name) || name.to_lowercase().ends_with(".zip");
        // A link to a folder could lead in a circle.
        if path.is_dir() && !path.is_symlink() {
            walk(&path, inputs, left_out);
        } else if is_chat {
            inputs.push(Input::File(path));
        } else {
            *left_out += 1;
        }
    }
}

/// Leaves out what unpacked exports hold besides their chats.
fn without_side_files(root: &Path, found: Vec<Input>) -> Result<impl Iterator<Item = Input>> {
    let within =
        |input: &Input| Path::new(&input.to_string()).strip_prefix(root).map(|path| path.display().to_string());
    let files = found.iter().map(|input| within(input).unwrap_or_default()).collect();
    let chats = chat_files(&mut Folder { root: root.to_owned(), files, bar: ProgressBar::hidden() })?;
    let is_kept =
        move |(at, input): &(usize, Input)| !matches!(input, Input::File(_)) || chats.binary_search(at).is_ok();
    Ok(found.into_iter().enumerate().filter(is_kept).map(|(_, input)| input))
}

/// The names in a folder, sorted, without the hidden ones.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names =
        fs::read_dir(folder)?.map(|entry| Ok(PathBuf::from(entry?.file_name()))).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with('.'));
    names.sort();
    Ok(names)
}

impl Input {
    pub(super) fn open(&self) -> Result<Opened<'_>> {
        Ok(match self {
            Self::Sample => Opened::Sample,
            Self::SlackExport(folder) => Opened::Folder(folder),
            Self::Unlisted(_, error) => bail!("{error}"),
            Self::Stdin => Opened::File(spool(io::stdin().lock())?),
            Self::File(path) if path.is_file() => Opened::File(File::open(path)?),
            Self::File(pipe) => Opened::File(spool(File::open(pipe)?)?),
        })
    }
}

/// An input that can be read any number of times.
pub(super) enum Opened<'a> {
    Sample,
    Folder(&'a Folder),
    File(File),
}

impl Opened<'_> {
    /// Hands over each conversation or piece of one, and moves the bar with the bytes.
    pub(super) fn read(
        &self,
        options: &Options,
        bar: &ProgressBar,
        sink: impl FnMut(Conversation) -> ControlFlow<()>,
    ) -> Result<Report> {
        bar.reset();
        Ok(match self {
            Self::Sample => stream(Cursor::new(SAMPLE), options, sink)?,
            Self::Folder(folder) => stream_bundle(&mut folder.watched_by(bar), options, sink)?,
            Self::File(file) => {
                bar.set_length(file.metadata()?.len());
                let mut watched = Watched { file, bar };
                watched.rewind()?;
                stream(BufReader::new(watched), options, sink)?
            }
        })
    }
}

/// Keeps the bar at the file's position. The bar's own wrapper would count a second pass on top of the first.
struct Watched<'a> {
    file: &'a File,
    bar: &'a ProgressBar,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&length| self.bar.inc(length as u64))
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to).inspect(|&position| self.bar.set_position(position))
    }
}

/// Some formats are read twice, which a pipe does not allow. The copy has no name, and goes with the process.
fn spool(mut pipe: impl Read) -> Result<File> {
    let mut copy = tempfile::tempfile().context("cannot make a temporary file")?;
    io::copy(&mut pipe, &mut copy).context("cannot copy the input to a temporary file")?;
    Ok(copy)
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sample => f.write_str("sample"),
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) | Self::Unlisted(path, _) | Self::SlackExport(Folder { root: path, .. }) => {
                path.display().fmt(f)
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct Folder {
    root: PathBuf,
    files: Vec<String>,
    bar: ProgressBar,
}

impl Folder {
    fn slack_export(root: &Path, names: &[PathBuf]) -> Option<Self> {
        let days = |channel: &PathBuf| {
            let days = list(&root.join(channel)).unwrap_or_default();
            days.iter().map(|day| format!("{}/{}", channel.display(), day.display())).collect::<Vec<_>>()
        };
        let own: Vec<_> = names.iter().map(|name| name.display().to_string()).collect();
        let has_index = own.iter().any(|name| name == "channels.json" || name.ends_with("users.json"));
        let files: Vec<_> = has_index.then(|| own.into_iter().chain(names.iter().flat_map(days)).collect())?;
        is_slack_export(files.iter().map(String::as_str)).then(|| Self {
            root: root.to_owned(),
            files,
            bar: ProgressBar::hidden(),
        })
    }

    fn watched_by(&self, bar: &ProgressBar) -> Self {
        let size = |file: &String| fs::metadata(self.root.join(file)).map_or(0, |found| found.len());
        bar.set_length(self.files.iter().filter(|file| is_transcript_path(file)).map(size).sum());
        Self { bar: bar.clone(), ..self.clone() }
    }
}

impl Bundle for Folder {
    fn paths(&self) -> Vec<String> {
        self.files.clone()
    }

    fn open(&mut self, index: usize) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.bar.wrap_read(File::open(self.root.join(&self.files[index]))?)))
    }
}
