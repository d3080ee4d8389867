//! Bytes to text, however an editor or a spreadsheet saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use hangtime_messages::{Message, msg};

/// The size of the largest file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Why some bytes are not usable text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum TextError {
    /// There are more than [`MAX_FILE_BYTES`].
    TooLarge,
    /// The bytes are a picture, an archive or some other binary file.
    Binary,
}

impl TextError {
    /// The error, to be worded.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => msg!("read-file-too-large", mebibytes = MAX_FILE_BYTES >> 20),
            Self::Binary => msg!("read-file-is-binary"),
        }
    }
}

/// Text, and what its bytes were taken for.
pub struct Decoded<'a> {
    /// What [`decode`] gives.
    pub text: Cow<'a, str>,
    /// The name of the encoding, unless it is Unicode. Any other is a guess, and may be wrong.
    pub guessed_encoding: Option<&'static str>,
}

/// Decodes UTF-8, UTF-16, Shift_JIS or Latin-1, told apart by content.
///
/// The result has no byte order mark, and its lines end in `\n` alone.
///
/// ```
/// use hangtime_formats::text::decode;
///
/// assert_eq!(decode(b"\xEF\xBB\xBFa\r\nb").unwrap(), "a\nb");
/// assert_eq!(decode(b"d\xE9part").unwrap(), "départ");
/// assert_eq!(decode(b"\x92\x6E\x96\xCA").unwrap(), "地面");
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    decode_and_tell(bytes).map(|decoded| decoded.text)
}

/// [`decode`], for a caller that can warn of a guess.
pub fn decode_and_tell(bytes: &[u8]) -> Result<Decoded<'_>, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TextError::TooLarge);
    }
    let (encoding, mark) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None => (unmarked_utf16(bytes).map_or_else(|| byte_encoding(bytes), Ok)?, 0),
    };
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') {
        return Err(TextError::Binary);
    }
    let guessed_encoding = [SHIFT_JIS, WINDOWS_1252].contains(&encoding).then(|| encoding.name());
    Ok(Decoded { text: with_plain_line_ends(text), guessed_encoding })
}

/// Text from a file, cut to 400 characters, with a space for each that could steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars().take(400).map(|c| if steers_a_terminal(c) { ' ' } else { c }).collect()
}

/// Whether a character moves the cursor, changes the direction of writing, or is barred from XML.
pub fn steers_a_terminal(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
    let is_noncharacter = matches!(character, '\u{FFFE}' | '\u{FFFF}');
    character.is_control() || sets_direction || breaks_the_line || is_noncharacter
}

/// Every format that we read is mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(4096)].chunks_exact(2);
    let mostly_zero = |side: usize| {
        let ascii = pairs.clone().filter(|pair| pair[side] == 0 && pair[1 - side] != 0);
        ascii.count() * 2 > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| mostly_zero(side)).map(|it| it.1)
}

fn byte_encoding(bytes: &[u8]) -> Result<&'static Encoding, TextError> {
    if bytes.contains(&0) {
        Err(TextError::Binary)
    } else if str::from_utf8(bytes).is_ok() {
        Ok(UTF_8)
    } else if is_shift_jis(bytes) {
        Ok(SHIFT_JIS)
    } else {
        Ok(WINDOWS_1252)
    }
}

/// Accented Latin text is often valid Shift_JIS too ("él" is one kanji), so validity is not
/// enough. Kana and the common kanji start with bytes that Latin text uses only for punctuation.
fn is_shift_jis(bytes: &[u8]) -> bool {
    let japanese = bytes.windows(3).any(|run| match *run {
        // An ellipsis, a curly quote, a dash, a trade mark or œ, unless more high bytes follow.
        [0x85 | 0x91..=0x97 | 0x99 | 0x9C, second, third] => {
            second > 0x7F || (second.is_ascii_graphic() && (0x81..=0x9F).contains(&third))
        }
        [0x81..=0x9F, ..] => true,
        _ => !run.iter().any(u8::is_ascii),
    });
    japanese && SHIFT_JIS.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    // 0x1A is the end-of-file mark that old DOS tools append.
    if !text.contains('\r') && !text.ends_with('\x1A') {
        return text;
    }
    let text = text.trim_end_matches('\x1A').replace("\r\n", "\n");
    if text.contains('\r') { text.replace('\r', "\n").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_is_read_with_or_without_its_mark() {
        for text in ["name = \"地面\"\r\n", "\u{FEFF}name = \"地面\"\r\n"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes).unwrap(), "name = \"地面\"\n");
            }
        }
    }

    #[test]
    fn japanese_and_accented_names_are_told_apart() {
        let japanese = ["壁", "床", "地面", "当たり判定", "スタート", "梯子", "ｽﾀｰﾄ"];
        let latin = ["éléments", "Böden", "créée", "l’entrée", "größe", "cœur", "“sol”"];
        for (encoding, names) in [(SHIFT_JIS, japanese), (WINDOWS_1252, latin)] {
            for name in names {
                let text = format!("<layer name=\"{name}\"/>");
                assert_eq!(decode(&encoding.encode(&text).0).unwrap(), text);
            }
        }
    }

    #[test]
    fn every_kind_of_line_end_becomes_a_newline() {
        assert_eq!(decode(b"a\rb\r\nc\n\x1A").unwrap(), "a\nb\nc\n");
    }

    #[test]
    fn binary_files_are_refused() {
        assert_eq!(decode(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), Err(TextError::Binary));
        assert_eq!(decode(&[0; 64]), Err(TextError::Binary));
    }
}
