//! Splits a line of GDScript or C# into tokens.

/// The rest of a longer line is data, such as a table.
const MAX_TOKENS: usize = 200;

#[derive(Debug, PartialEq)]
pub enum Token {
    /// A name, [folded](fold).
    Word(String),
    Text(String),
    /// `$Path` or `%Name`, as a node path.
    Node(String),
    Mark(char),
}

/// Drops case and underscores, so that `queue_free` and C#'s `QueueFree` are one word.
pub fn fold(name: &str) -> String {
    name.chars().filter(|&letter| letter != '_').flat_map(char::to_lowercase).collect()
}

pub fn tokens(line: &str) -> Vec<Token> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MAX_TOKENS) {
        if first == '#' || rest.starts_with("//") {
            break;
        }
        let after = &rest[first.len_utf8()..];
        let (token, remainder) = match first {
            '"' | '\'' => {
                let (text, remainder) = after.split_once(first).unwrap_or((after, ""));
                (Token::Text(text.into()), remainder)
            }
            '$' if after.starts_with('"') => {
                let (path, remainder) = after[1..].split_once('"').unwrap_or((after, ""));
                (Token::Node(path.into()), remainder)
            }
            '$' | '%' if after.starts_with(|it| is_in_word(it) || it == '%') => {
                let from = if first == '$' { after } else { rest };
                let (path, remainder) = split(from, |it| is_in_word(it) || matches!(it, '/' | '%'));
                (Token::Node(path.into()), remainder)
            }
            _ if is_in_word(first) => {
                let (word, remainder) = split(rest, is_in_word);
                (Token::Word(fold(word)), remainder)
            }
            _ => (Token::Mark(first), after),
        };
        tokens.push(token);
        rest = remainder.trim_start();
    }
    tokens
}

fn split(text: &str, is_in_first: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_in_first(letter)).unwrap_or(text.len()))
}

impl Token {
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// Splits off a call's arguments, with their brackets, from what follows them.
pub fn split_arguments(tokens: &[Token]) -> (&[Token], &[Token]) {
    // C# names a type first, as in `GetNode<Node2D>("Door")`.
    let tokens = match tokens {
        [Token::Mark('<'), Token::Word(_), Token::Mark('>'), rest @ ..] => rest,
        _ => tokens,
    };
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::Mark('(' | '[') => depth += 1,
            _ if depth == 0 => return tokens.split_at(index),
            Token::Mark(')' | ']') => depth -= 1,
            _ => {}
        }
    }
    (tokens, &[])
}

/// Whether these tokens assign to the name before them, or to a part of it: `.x += 1`.
pub fn assigns(tokens: &[Token]) -> bool {
    use Token::{Mark, Word};
    match tokens {
        [Mark('.'), Word(_), rest @ ..] => assigns(rest),
        [Mark('='), Mark('='), ..] => false,
        [Mark('='), ..] | [Mark('+' | '-' | '*' | '/' | '|' | '&' | '^'), Mark('='), ..] => true,
        _ => false,
    }
}
