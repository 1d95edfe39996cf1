//! Finds the requests to forget in a message. They are imperatives of a few shapes, which patterns tell apart from
//! "I always forget that…" and "forget it". `cases.txt` shows them all.

use std::ops::Range;

use nightjar_curation::{Request, Subject, Topic};
use nightjar_language::{patterns, quoting::Quoting, sentences};
use regex::Captures;

/// A longer sentence is pasted material.
const LONGEST_SENTENCE: usize = 500;
/// Each costs a search of the user's records.
const MOST_REQUESTS: usize = 8;

/// What may come before the verb. The polite ones show that it is addressed to the listener.
const POLITE: &str = "please|pls|plz|kindly|(?:can|could|would)\\ you|will\\ you\\ please|you\\ (?:can|should|must)
    |i(?:\\ want|\\ need|\\ would\\ like|['’]d\\ like)\\ you\\ to";
const FILLER: &str = "hey|hi|oh|oops|ok|okay|actually|also|and|but|so|now|just|sorry|wait|anyway|btw|completely";
const SAID: &str = "i(?:['’]ve|\\ have)?(?:\\ just|\\ ever)?\\ (?:said|told\\ you|wrote|written|mentioned|shared)
    (?:\\ (?:to|with)\\ you)?(?:\\ earlier|\\ before|\\ above|\\ yesterday)?";
const WHAT: &str = "(?:what|whatever|everything|anything|all|the\\ things?|the\\ stuff)(?:\\ that)?";

patterns! {
    /// A request up to its verb. It opens a sentence or a clause.
    HEAD = r"(?: ^ | (?<pause> [,;—–]\ * | \ -+\ | \ but\ ) | (?<joined> \ (?:and|so)\ ) )
        (?: (?<polite>{POLITE})\b[\ ,]* | (?:{FILLER})\b[\ ,]* )*
        (?: (?<forget>forget) | delete | erase | remove | wipe | purge | clear | scrub
          | (?<refrain> (?:do\ not|don['’]?t|never)\ (?:remember|memori[sz]e|store|save|retain|record)
                      | stop\ remembering ) )\b\ *";
    /// After these, an imperative is someone else's, or is no imperative.
    REPORTED = r"\b(?: said|says?|told|tells?|wrote|writes?|asked|translate|if|when|know|think|recall|remember
        | always|often|sometimes|usually )\b";
    /// Where one thing that is named ends, and another or the rest of the sentence starts.
    BREAK = r"\ *[,;—–]\ *(?:and\ |or\ )? | \ -+\ | \ (?:and|or|but|because|since|so)\ ";
    TRAILER = r"(?: \ +(?<store> (?:from|in|to)\ your\ (?:memory|memories|records|history) | from\ memory )
        | \ +(?<polite>please|pls) | \ +(?:thanks|for\ me|for\ good|forever|completely|entirely|now) | [\ .!?…] )*$";

    LAST_SAID = r"^(?: {WHAT}\ {SAID} | (?:that\ )?{SAID}\ (?:that|this|it) | my\ (?:last|previous)\ message )$";
    POINTER = r"^(?:(?:any|all)\ of\ |about\ )?(?: that | (?<this>this) | (?<it>it) )(?: :\ *(?<topic>.+) )?$";
    /// These are about the listener's memory, whatever the verb.
    TOLD = r"^(?: (?:about\ )?{WHAT}\ (?:{SAID} | you\ (?:know|remember|have|stored|saved))\ (?:about|regarding|on)
        | (?:(?:all|any|the|your)\ )+(?:memory|memories)\ (?:of|about|that)
        | (?:that\ )?{SAID}(?:\ about|\ that)? | the\ fact\ that )\ (?<topic>.+)";
    /// These are so only with a verb that is about memory.
    KNOWN = r"^(?: that\ (?<clause> (?:i|im|my|we|our|(?-i:\p{{Lu}}\w+))\b.+ ) | (?<own> i\b.+ )
        | (?:(?:everything|anything|all)\ )?about\ (?<mine> (?:my|our)\ .+ ) | (?<thing> (?:my|our)\ .+ )
        | (?:everything|anything)\ about\ (?<any>.+) )";
    /// And these only when it is asked politely. "Forget about Python, use Rust" asks for no such thing.
    NAMED = r"^(?: about\ (?<about>.+) | (?<which> (?:where|when|who|what|how\ old)\ (?:i|my)\b.+ )
        | (?:the|a|an|that|this|these|those|your?|to|about)\b.* | (?<bare>.+) )";
    /// A further thing that is named, as against the start of something else.
    FURTHER = r"^(?: (?:that|about)\ .+ | (?:my\ )?[\w'’-]+(?:\ [\w-]+)? )$";
    /// A clause, which a list of things does not hold.
    CLAUSE = r"^(?:i|we|you|it|he|she|they|that|let)(?:['’]\w+)?\b(?:\ \w+)?$ | \b(?:is|are|was|me|instead)\b";
}

/// In order, and never overlapping.
pub(super) fn requests(text: &str) -> Vec<Request> {
    let mut quoting = Quoting::default();
    let own = sentences::split(text)
        .filter(|sentence| sentence.len() <= LONGEST_SENTENCE && HEAD.is_match(&text[sentence.clone()]));
    let request = |sentence: Range<usize>| {
        HEAD.captures_iter(&text[sentence.clone()]).find_map(|head| {
            let verb_end = sentence.start + head.get(0)?.end();
            (!quoting.is_open_at(text, verb_end)).then(|| read(text, sentence.clone(), &head))?
        })
    };
    own.filter_map(request).take(MOST_REQUESTS).collect()
}

fn read(text: &str, sentence: Range<usize>, head: &Captures<'_>) -> Option<Request> {
    let (said, opening) = (&text[sentence.clone()], head.get(0)?);
    let (before, rest) = (&said[..opening.start()], &said[opening.end()..]);
    let mut ends = BREAK.find_iter(rest).map(|found| found.range()).chain(Some(rest.len()..rest.len()));
    let mut end = ends.next()?;
    let (object, mut manner) = Manner::of(head, &rest[..end.start]);
    manner.is_polite |= TRAILER.captures(rest).is_some_and(|trailer| trailer.name("polite").is_some());
    let is_in_doubt = head.name("joined").is_some() || said.ends_with('?');
    if (is_in_doubt && !manner.is_polite) || REPORTED.is_match(before) {
        return None;
    }

    let mut topics = match manner.target(object)? {
        Target::Words(words) => vec![Topic::of(words)?],
        Target::Pointer { is_this } => return pointed_at(text, sentence, before, is_this, opening.end() + end.end),
    };
    for next in ends {
        let further = Manner::of(head, &rest[end.end..next.start]).0;
        if !FURTHER.is_match(further) || CLAUSE.is_match(further.strip_prefix("that ").map_or(further, |_| "")) {
            break;
        }
        topics.extend(Topic::of(further.strip_prefix("that ").unwrap_or(further)));
        end = next;
    }
    let range = sentence.start + opening.start()..sentence.start + opening.end() + end.end;
    Some(Request { range, subject: Subject::Topics(topics) })
}

/// "That" is what its own sentence began with, or else what was said last. A "this" that opens a message is what follows.
fn pointed_at(text: &str, sentence: Range<usize>, before: &str, is_this: bool, length: usize) -> Option<Request> {
    let own = sentence.start..sentence.start + length;
    if let Some(topic) = Topic::of(before) {
        return Some(Request { range: own, subject: Subject::Topics(vec![topic]) });
    }
    let opens_message = is_this && Topic::of(&text[..sentence.start]).is_none();
    let after = &text[own.end..];
    let next = sentences::split(after).next().filter(|_| opens_message);
    Some(match next.and_then(|next| Some((own.end + next.end, Topic::of(&after[next])?))) {
        Some((end, topic)) => Request { range: own.start..end, subject: Subject::Topics(vec![topic]) },
        None => Request { range: own, subject: Subject::LastSaid },
    })
}

enum Target<'a> {
    Words(&'a str),
    Pointer { is_this: bool },
}

/// How plainly a request is about the listener's memory.
struct Manner {
    is_polite: bool,
    /// "Forget".
    forgets: bool,
    /// "Don't remember".
    refrains: bool,
    /// "From your memory".
    names_memory: bool,
}

impl Manner {
    /// Also gives the verb's object, without what trails it.
    fn of<'a>(head: &Captures<'_>, words: &'a str) -> (&'a str, Self) {
        let trailer = TRAILER.captures(words);
        let trails = |name| trailer.as_ref().and_then(|trailer| trailer.name(name));
        let start = trailer.as_ref().and_then(|trailer| trailer.get(0)).map_or(words.len(), |all| all.start());
        let manner = Self {
            is_polite: head.name("polite").or(trails("polite")).is_some(),
            forgets: head.name("forget").is_some(),
            refrains: head.name("refrain").is_some(),
            names_memory: trails("store").is_some(),
        };
        (&words[..start], manner)
    }

    fn target<'a>(&self, object: &'a str) -> Option<Target<'a>> {
        let words = |found: Captures<'a>| Some(Target::Words(found.iter().skip(1).flatten().next()?.as_str()));
        if LAST_SAID.is_match(object) {
            return Some(Target::Pointer { is_this: false });
        }
        if let Some(told) = TOLD.captures(object) {
            return words(told);
        }
        if let Some(pointer) = POINTER.captures(object) {
            let is_meant = self.names_memory
                || (pointer.name("it").is_none() && (self.refrains || (self.forgets && self.is_polite)));
            let pointing = Target::Pointer { is_this: pointer.name("this").is_some() };
            return is_meant.then(|| pointer.name("topic").map_or(pointing, |topic| Target::Words(topic.as_str())));
        }
        let known = || KNOWN.captures(object).and_then(words);
        match self {
            Self { names_memory: true, .. } => known().or(Some(Target::Words(object))),
            Self { forgets: true, is_polite: true, .. } => known().or_else(|| NAMED.captures(object).and_then(words)),
            Self { forgets: true, .. } | Self { refrains: true, .. } => known(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use nightjar_store::without;

    use super::*;

    #[test]
    fn requests_are_told_from_other_uses_of_their_words() {
        let mut wrong = Vec::new();
        for line in include_str!("cases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let mut fields = line.split(" | ");
            let text = fields.next().unwrap().replace("\\n", "\n");
            let subject = |named: &str| match named {
                "last" => Subject::LastSaid,
                _ => Subject::Topics(named.split(" + ").map(|topic| Topic::of(topic).unwrap()).collect()),
            };
            let subjects = Vec::from_iter(fields.next().map(subject));
            let left = fields.next().unwrap_or(if subjects.is_empty() { &text } else { "" });

            let (ranges, found): (Vec<_>, Vec<_>) =
                requests(&text).into_iter().map(|it| (it.range, it.subject)).unzip();
            let rest = without(&text, ranges);
            if found != subjects || rest != left {
                wrong.push(format!("{line} -> {} requests, leaving `{rest}`", found.len()));
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }
}
