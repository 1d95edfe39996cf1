//! Finds the files of an export that are no chats: account data, settings, uploads and attachments.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use regex::{Regex, RegexSet};

use crate::{
    Encoding,
    budget::Budget,
    bundle::{Bundle, File, file_name, is_transcript_path, is_zip_path},
    decode::Text,
    error::{Kind, ParseError, Result},
    formats::{TITLE_LINES, slack, whatsapp},
    patterns::pattern,
};

/// Deeper folders are not looked at, which bounds the work that one long path can cause.
const MAX_FOLDER_DEPTH: usize = 32;
/// A folder holds an export if paths from it match both patterns of a pair: that of its chats, and that of a file
/// which only the export has beside them. The second keeps a person's own folder from being taken for one.
const EXPORTS: [[&str; 2]; 5] = [
    // ChatGPT and Claude, whose several zips may each have been unpacked.
    [
        r"^(?:conversations[-_0-9]*/)?conversations[-_0-9]*\.(?:json|zip)$",
        concat!(
            r"^(?:users?|user_settings|projects|memories|message_feedback|model_comparisons|shared_conversations",
            r"|export_manifest|manifest-[^/]+)\.json$|^(?:projects|memories|light_metadata)-[0-9]+(?:\.zip$|/)",
        ),
    ],
    // OpenAI's privacy portal.
    [r"^User Online Activity/Conversations", ""],
    // Telegram.
    [r"^result\.json$", r"^(?:files|chats/chat_[0-9]+)/"],
    // Meta's whole export, and one chat of it.
    [r"^(?:your_[a-z_]+/)?messages/[^/]+/[^/]+/message_[0-9]+\.json$", ""],
    [r"^message_[0-9]+\.json$", "^files/"],
];

static EXPORT_PATHS: LazyLock<RegexSet> =
    LazyLock::new(|| RegexSet::new(EXPORTS.as_flattened()).expect("the patterns are valid"));
/// The names under which exports keep their chats. In a zip, one of these is proof enough of an export.
static MAIN_FILE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:conversations[-_0-9]*\.(?:json|zip)|Conversations_.*\.zip|result\.json|_chat\.txt)$")
});
static META_FILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^((?:.*/)?message_)([0-9]{1,9})\.json$"));
static WHATSAPP_FILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"WhatsApp.*\.txt$"));

/// The files of a zip that may hold chats, going by their names, in the order in which to read them.
pub(crate) fn candidates(bundle: &dyn Bundle) -> Result<Vec<File>> {
    let mut files = File::all_of(bundle);
    if files.iter().any(|file| file.path == "[Content_Types].xml") {
        return Err(ParseError::invalid("this is not a transcript: it is an Office document; save it as CSV or text"));
    }
    files.retain(|file| is_transcript_path(&file.path) || is_zip_path(&file.path));
    if slack::is_export(files.iter().map(|file| file.path.as_str())) {
        files.retain(|file| !is_zip_path(&file.path));
    } else if files.iter().any(|file| MAIN_FILE.is_match(file_name(&file.path))) {
        files.retain(|file| has_chat_name(&file.path));
    } else {
        drop_export_data(&mut files);
    }
    if files.is_empty() {
        return Err(ParseError::invalid("the zip holds no transcript: it has no JSON, text, CSV or WebVTT file"));
    }
    // Meta numbers the parts of a long chat from the newest.
    files.sort_by_cached_key(|file| match META_FILE.captures(&file.path) {
        Some(part) => (part[1].to_owned(), Reverse(part[2].parse::<u32>().ok())),
        None => (file.path.clone(), Reverse(None)),
    });
    Ok(files)
}

/// Drops the files that lie within an export and are not its chats.
pub(crate) fn drop_export_data(files: &mut Vec<File>) {
    let mut matched: HashMap<&str, [bool; 2 * EXPORTS.len()]> = HashMap::new();
    for file in files.iter() {
        for folder in folders_of(&file.path) {
            let found = matched.entry(folder).or_default();
            EXPORT_PATHS.matches(&file.path[folder.len()..]).iter().for_each(|index| found[index] = true);
        }
    }
    let is_export = |found: &[bool]| found.chunks(2).any(|pair| pair == [true, true]);
    let exports: HashSet<_> =
        matched.iter().filter(|(_, found)| is_export(&found[..])).map(|(&folder, _)| folder.to_owned()).collect();
    files.retain(|file| has_chat_name(&file.path) || !folders_of(&file.path).any(|folder| exports.contains(folder)));
}

/// Drops the files that a WhatsApp chat beside them names as attachments.
pub(crate) fn drop_attachments(
    bundle: &mut dyn Bundle,
    files: &mut Vec<File>,
    encoding: Option<Encoding>,
    budget: &Budget,
) -> Result<()> {
    let paths: HashSet<_> = files.iter().map(|file| file.path.clone()).collect();
    let mut attached = HashSet::new();
    for chat in files.iter().filter(|file| paths.len() > 1 && file.path.ends_with(".txt")) {
        let path_of =
            |name: &str| format!("{}{name}", chat.path.strip_suffix(file_name(&chat.path)).unwrap_or_default());
        let mut names = || {
            let mut text = Text::open(bundle.open(chat.index)?, encoding, budget)?;
            if !text.head().lines().take(TITLE_LINES).any(whatsapp::is_header) {
                return Ok(HashSet::new());
            }
            whatsapp::attachments(&mut text, |name| paths.contains(&path_of(name)))
        };
        match names() {
            Ok(names) => attached.extend(names.iter().map(|name| path_of(name)).filter(|path| *path != chat.path)),
            Err(error) if error.kind == Kind::Cancelled => return Err(error),
            // Any other fault is reported when the file is read.
            Err(_) => {}
        }
    }
    files.retain(|file| !attached.contains(&file.path));
    Ok(())
}

fn has_chat_name(path: &str) -> bool {
    [&MAIN_FILE, &META_FILE, &WHATSAPP_FILE].iter().any(|name| name.is_match(file_name(path)))
}

/// The folders that a path lies in, from the top, each with its closing `/`.
fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    std::iter::once("").chain(path.match_indices('/').take(MAX_FOLDER_DEPTH).map(|(at, _)| &path[..=at]))
}
