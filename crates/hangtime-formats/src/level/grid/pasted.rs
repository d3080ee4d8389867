//! Grids pasted from a program, with their quotes, brackets, commas and comments.

use std::borrow::Cow;

use super::SAMPLE;

/// The grid inside a piece of source code, or the text itself if it is not one.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    let text = fenced(text).unwrap_or(text);
    is_code(text).then(|| listed(text)).flatten().map_or(text.into(), Cow::Owned)
}

/// What opens and closes a string of many lines, in one language or another.
const FENCES: [[&str; 2]; 7] = [
    ["```", "```"],
    ["\"\"\"", "\"\"\""],
    ["'''", "'''"],
    ["`", "`"],
    ["r#\"", "\"#;"],
    ["\"", "\""],
    ["[[", "]]"],
];

/// What a string of many lines holds, or a Markdown block.
fn fenced(text: &str) -> Option<&str> {
    let mut rest = text;
    for whole in text.split_inclusive('\n').take(SAMPLE) {
        let from_line = rest;
        rest = &rest[whole.len()..];
        let line = whole.trim().trim_end_matches('\\');
        let inside = |[open, close]: [&str; 2]| {
            let (before, after) = line.split_once(open)?;
            let is_alone = before.is_empty() && open.len() == 3;
            if !is_alone && !is_assignment(before) || after.contains(close) {
                None
            } else if after.is_empty() || open == "```" {
                rest.split_once(close)
            } else {
                from_line.split_once(open)?.1.split_once(close).filter(|_| open != "[[")
            }
        };
        if let Some((inside, _)) = FENCES.into_iter().find_map(inside) {
            return Some(inside);
        }
    }
    None
}

/// Whether a line begins like `level = ` or `const int map[4][9] = `.
fn is_assignment(line: &str) -> bool {
    line.split_once(['=', '(']).is_some_and(|(name, _)| {
        name.starts_with(char::is_alphabetic)
            && !name.contains(['#', ',', '^'])
            && !name.contains("..")
    })
}

fn is_code(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE);
    let is_row = |line: &str| {
        let mut tokens = Tokens(line).take(2);
        match (tokens.next(), tokens.next()) {
            (Some(Token::Text(_)), None | Some(Token::Close)) => line.starts_with(['"', '\'']),
            (Some(Token::Open), _) => line.starts_with(['[', '{']) && line.contains(','),
            _ => false,
        }
    };
    let opens_a_list = |line: &str| {
        matches!(line, "[" | "{") || is_assignment(line) && line.contains(['[', '{', '('])
    };
    let closes_it = || text.lines().rev().take(SAMPLE).any(|line| line.contains([']', '}', ')']));
    2 * lines().filter(|line| is_row(line)).count() > lines().count()
        || lines().any(opens_a_list) && lines().any(|line| line.contains(',')) && closes_it()
}

/// The rows of the first list of lists, list of strings, or list with a line for each row.
fn listed(text: &str) -> Option<String> {
    let (mut lists, mut strings) = (String::new(), String::new());
    // The innermost open list, as CSV with the lines of the source.
    let (mut list, mut is_innermost, mut depth) = (String::new(), false, 0_usize);
    for token in Tokens(text) {
        match token {
            Token::Open => {
                list.clear();
                (is_innermost, depth) = (true, depth + 1);
            }
            Token::Close => {
                // One value in brackets is an array's size.
                let is_row = is_innermost && list.matches(',').nth(1).is_some();
                if is_row {
                    lists.extend(list.split('\n').chain(["\n"]));
                }
                (is_innermost, depth) = (false, depth.saturating_sub(1));
                let may_go_on = depth > 0 || lists.is_empty() || is_row && !list.contains('\n');
                if !may_go_on {
                    break;
                }
            }
            Token::LineEnd if is_innermost => list.push('\n'),
            Token::Word(word) if is_innermost => list.extend([word, ","]),
            Token::LineEnd | Token::Word(_) => {}
            Token::Text(raw) => {
                let text = raw.strip_suffix("\\n").unwrap_or(raw).replace("\\\\", "\\");
                list.extend([&text, ","]);
                if text.chars().nth(1).is_some() {
                    strings.extend([&text, "\n"]);
                }
            }
        }
    }
    let is_flat = !lists.is_empty();
    let several = [lists, strings].into_iter().find(|rows| rows.lines().nth(1).is_some());
    several.or(is_flat.then_some(list))
}

enum Token<'a> {
    Open,
    Close,
    LineEnd,
    /// A number or a name.
    Word(&'a str),
    /// What stands between two quotes.
    Text(&'a str),
}

/// Enough of the syntax that most languages share. Comments and other punctuation are dropped.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn advance(&mut self, length: Option<usize>) -> &'a str {
        let (taken, rest) = self.0.split_at(length.unwrap_or(self.0.len()));
        self.0 = rest;
        taken
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
        loop {
            let first = self.0.chars().next()?;
            if ["//", "#", "--"].iter().any(|mark| self.0.starts_with(mark)) {
                self.advance(self.0.find('\n'));
            } else if self.0.starts_with("/*") {
                self.advance(self.0.find("*/").map(|at| at + 2));
            } else if is_in_word(first) {
                return Some(Token::Word(self.advance(self.0.find(|c| !is_in_word(c)))));
            } else {
                self.advance(Some(first.len_utf8()));
                match first {
                    '[' | '{' => return Some(Token::Open),
                    ']' | '}' => return Some(Token::Close),
                    '\n' => return Some(Token::LineEnd),
                    '"' | '\'' => {
                        let text = self.advance(self.0.find([first, '\n']));
                        self.0 = self.0.strip_prefix(first).unwrap_or(self.0);
                        return Some(Token::Text(text));
                    }
                    _ => {}
                }
            }
        }
    }
}
