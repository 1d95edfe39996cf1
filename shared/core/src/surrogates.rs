//! Half an emoji in JSON.

/// The length of an escape such as `\ud83d`.
const ESCAPE: usize = 6;

/// Turns each escape of half a surrogate pair into that of U+FFFD.
///
/// JavaScript writes one wherever a string was cut inside an emoji. It is valid JSON, but no Rust string can hold it, so
/// serde refuses the whole document. Every byte keeps its place, and so does any other error.
pub fn mend_surrogates(json: &mut [u8]) {
    let mut at = 0;
    while at < json.len() {
        at += match unit_at(json, at) {
            Some(0xd800..0xdc00) if matches!(unit_at(json, at + ESCAPE), Some(0xdc00..0xe000)) => 2 * ESCAPE,
            Some(0xd800..0xe000) => {
                json[at..at + ESCAPE].copy_from_slice(br"\ufffd");
                ESCAPE
            }
            _ if json[at] == b'\\' => 2,
            _ => 1,
        };
    }
}

/// The UTF-16 unit that is escaped here.
fn unit_at(json: &[u8], at: usize) -> Option<u16> {
    let digits = json.get(at..at + ESCAPE)?.strip_prefix(br"\u")?;
    u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_half_that_stands_alone_is_replaced() {
        for (json, mended) in [
            (r#""a \ud83d""#, r#""a \ufffd""#),
            (r#""\uDE00\ud83d\u0041""#, r#""\ufffd\ufffd\u0041""#),
            (r#""\ud83d\ud83d\ude00""#, r#""\ufffd\ud83d\ude00""#),
            (r#""\\ud83d \\\ud83d""#, r#""\\ud83d \\\ufffd""#),
            (r#""é \ud8 \"#, r#""é \ud8 \"#),
        ] {
            let mut bytes = json.as_bytes().to_vec();
            mend_surrogates(&mut bytes);
            assert_eq!(String::from_utf8_lossy(&bytes), mended);
        }
    }
}
