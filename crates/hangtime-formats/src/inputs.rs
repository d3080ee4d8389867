//! Strings of inputs, such as `30 right; 20 right jump; 10`.

use hangtime::{Input, Inputs, MAX_TICKS};
use hangtime_messages::{Message, msg};

use crate::quantity::to_ascii;
use crate::source::{Source, SourceError};

/// Reads steps, each a count of ticks and the buttons held for them. `name` is what errors call
/// the text.
///
/// Steps end at `;` or at the end of a line, and `#` starts a comment. `stick=-0.5` tilts an
/// analogue stick.
///
/// ```
/// let inputs = hangtime_formats::inputs::read("--inputs", "30 right; 20 right jump; 10")?;
/// assert_eq!(inputs.ticks(), 60);
/// # Ok::<(), hangtime_formats::SourceError>(())
/// ```
///
/// # Errors
///
/// A step is malformed, or there are more than [`MAX_TICKS`] ticks in all.
pub fn read(name: &str, text: &str) -> Result<Inputs, SourceError> {
    let text = to_ascii(text);
    parse(&text).map_err(|Fault { word, problem }| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Source::new(name, &text).error(Some(start..start + word.len()), problem)
    })
}

/// A part of the text, and what is wrong with it.
struct Fault<'a> {
    word: &'a str,
    problem: Message,
}

fn parse(text: &str) -> Result<Inputs, Fault<'_>> {
    let (mut inputs, mut ticks_left) = (Inputs::new(), MAX_TICKS);
    let lines = text.lines().map(|line| line.split_once('#').map_or(line, |(code, _)| code));
    for step in lines.flat_map(|line| line.split(';')) {
        let separator = |c: char| c.is_whitespace() || c == ',' || c == '+';
        let mut words = step.split(separator).filter(|word| !word.is_empty());
        let Some(first) = words.next() else { continue };
        let ticks = count(first, ticks_left).map_err(|problem| Fault { word: first, problem })?;
        let held = words.try_fold(Input::NONE, |held, word| {
            Ok(held | button(word).map_err(|problem| Fault { word, problem })?)
        })?;
        inputs.push(ticks, held);
        ticks_left -= ticks;
    }
    Ok(inputs)
}

fn count(word: &str, most: u32) -> Result<u32, Message> {
    let digits = word.replace('_', "");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(msg!("inputs-not-a-count", word = shortened(word)));
    }
    let ticks = digits.parse().ok().filter(|&ticks| ticks <= most);
    ticks.ok_or_else(|| msg!("inputs-too-long"))
}

pub(crate) fn button(word: &str) -> Result<Input, Message> {
    if let Some(&(_, button)) = Input::BUTTONS.iter().find(|it| it.0.eq_ignore_ascii_case(word)) {
        return Ok(button);
    }
    let word = shortened(word).to_lowercase();
    if let Some(tilt) = word.strip_prefix("stick=") {
        let tilt = tilt.parse().ok().filter(|tilt| (-1.0..=1.0).contains(tilt));
        return tilt
            .map(|tilt| Input::NONE.with_stick(tilt))
            .ok_or_else(|| msg!("inputs-bad-tilt"));
    }
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(msg!("inputs-another-step", word));
    }
    let names: Vec<_> = Input::BUTTONS.iter().map(|&(name, _)| name).collect();
    Err(match names.iter().find(|name| strsim::osa_distance(&word, name) <= 1) {
        Some(&near) => msg!("inputs-button-near", word, near),
        None => msg!("inputs-button-unknown", word, names),
    })
}

fn shortened(word: &str) -> &str {
    &word[..word.floor_char_boundary(40)]
}
