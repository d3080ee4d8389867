//! The syntax that scenes, resources and `project.godot` share: `[section key=value]` headers,
//! each followed by `key = value` lines.

use std::{collections::HashMap, rc::Rc};

use hangtime_messages::{Message, msg};

use super::value::{Link, Properties, Resource, Value};
use crate::level::error::{LevelError, Result};
use crate::level::limits::SYNTAX_DEPTH;
use crate::text::printable;

pub struct Section<'a> {
    pub name: &'a str,
    /// The values in its header.
    pub fields: Properties,
    pub properties: Properties,
    /// How deep its values nest, through the resources that they refer to.
    pub depth: usize,
}

pub struct Parser<'a> {
    text: &'a str,
    /// The offset of the next byte.
    at: usize,
    deepest: usize,
    /// What `ExtResource(id)` and `SubResource(id)` stand for. Each is declared before its use.
    pub external: HashMap<String, Rc<Link>>,
    pub internal: HashMap<String, Rc<Resource>>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, deepest: 0, external: HashMap::new(), internal: HashMap::new() }
    }

    /// The next header alone, or none at the end of the text.
    pub fn header(&mut self) -> Result<Option<Section<'a>>> {
        if self.peek().is_none() {
            return Ok(None);
        }
        self.deepest = 0;
        self.expect(b'[')?;
        let name = self.take_while(|byte| byte != b']' && !byte.is_ascii_whitespace());
        let mut fields = Properties::default();
        while !self.eat(b']') {
            let key = self.take_while(is_in_word);
            self.expect(b'=')?;
            fields.insert(key.into(), self.value(0)?);
        }
        Ok(Some(Section { name, fields, properties: Properties::default(), depth: 0 }))
    }

    /// The next header with its properties, or none at the end of the text.
    pub fn section(&mut self) -> Result<Option<Section<'a>>> {
        let Some(header) = self.header()? else { return Ok(None) };
        Ok(Some(Section { properties: self.properties()?, depth: self.deepest, ..header }))
    }

    /// The properties up to the next header.
    pub fn properties(&mut self) -> Result<Properties> {
        let mut properties = Properties::default();
        while let Some(first) = self.peek().filter(|&byte| byte != b'[') {
            let key = match first {
                b'"' => self.string()?.into(),
                b'<' | b'=' | b'>' => return Err(self.unexpected(msg!("godot-a-property"))),
                _ => self.take_while(|byte| !matches!(byte, b'=' | b'\n')).trim_end().into(),
            };
            self.take_while(|byte| matches!(byte, b' ' | b'\t'));
            if !self.rest().starts_with('=') {
                return Err(self.unexpected(Message::verbatim("`=`")));
            }
            self.at += 1;
            properties.insert(key, self.value(0)?);
        }
        Ok(properties)
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        self.descend_to(depth)?;
        match self.peek() {
            Some(b'"') => Ok(Value::Text(self.string()?.into())),
            Some(mark @ (b'&' | b'^' | b'@')) => {
                self.at += 1;
                let text = self.string()?.into();
                Ok(if mark == b'^' { Value::NodePath(text) } else { Value::Text(text) })
            }
            Some(b'[') => self.list(b'[', b']', depth).map(Value::Array),
            Some(b'{') => {
                let mut items = self.list(b'{', b'}', depth)?.into_iter();
                let pairs = std::iter::from_fn(|| Some((items.next()?, items.next()?)));
                Ok(Value::Dictionary(pairs.collect()))
            }
            Some(b'0'..=b'9' | b'-' | b'+' | b'.') => self.number().map(Value::Number),
            Some(byte) if is_in_word(byte) => self.named_value(depth),
            _ => Err(self.unexpected(msg!("godot-a-value"))),
        }
    }

    /// A keyword, or a constructor such as `Vector2(1, 2)`.
    fn named_value(&mut self, depth: usize) -> Result<Value> {
        let name = self.take_while(is_in_word);
        match name {
            "true" | "false" => return Ok(Value::Bool(name == "true")),
            "inf" => return Ok(Value::Number(f64::INFINITY)),
            "inf_neg" => return Ok(Value::Number(f64::NEG_INFINITY)),
            "nan" => return Ok(Value::Number(f64::NAN)),
            "null" | "nil" => return Ok(Value::Nothing),
            // The types of a typed collection's items, as in `Array[int]([1, 2])`.
            "Array" | "Dictionary" if self.peek() == Some(b'[') => {
                self.list(b'[', b']', depth)?;
            }
            // Inside brackets, a bare word is the name of a type.
            _ if depth > 0 && self.peek() != Some(b'(') => return Ok(Value::Nothing),
            _ => {}
        }
        if !matches!(name, "ExtResource" | "SubResource")
            && let Some(numbers) = self.numbers()
        {
            return Ok(Value::Numbers(numbers));
        }
        let mut arguments = self.list(b'(', b')', depth)?;
        match (name, arguments.as_mut_slice()) {
            ("ExtResource" | "SubResource", [id]) => self.reference(name, id, depth),
            ("NodePath", [Value::Text(path)]) => Ok(Value::NodePath(path.clone())),
            ("Array" | "Dictionary" | "PackedByteArray", [only]) => {
                Ok(std::mem::replace(only, Value::Nothing))
            }
            ("PackedStringArray" | "PoolStringArray", _) => Ok(Value::Array(arguments)),
            _ => Ok(Value::Nothing),
        }
    }

    fn reference(&mut self, kind: &str, id: &Value, depth: usize) -> Result<Value> {
        let id = id.as_setting().unwrap_or_default();
        let found = match kind {
            "ExtResource" => self.external.get(&id).cloned().map(Value::External),
            _ => self.internal.get(&id).cloned().map(Value::Internal),
        };
        if let Some(Value::Internal(resource)) = &found {
            self.descend_to(depth + resource.depth + 1)?;
        }
        found.ok_or_else(|| self.error(msg!("godot-undeclared-id", kind, id = printable(&id))))
    }

    /// Arguments that are all numbers. Tile data runs to millions, so these skip `Value`.
    fn numbers(&mut self) -> Option<Vec<f64>> {
        let (start, mut numbers) = (self.at, Vec::new());
        let mut is_well_formed = self.eat(b'(');
        while is_well_formed && !self.eat(b')') {
            self.peek();
            match self.take_while(is_in_number) {
                "inf_neg" => numbers.push(f64::NEG_INFINITY),
                word => is_well_formed = word.parse().map(|number| numbers.push(number)).is_ok(),
            }
            is_well_formed &= self.eat(b',') || self.peek() == Some(b')');
        }
        if !is_well_formed {
            self.at = start;
        }
        is_well_formed.then_some(numbers)
    }

    /// Values between brackets, with a comma or, after a key, a colon between them.
    fn list(&mut self, open: u8, close: u8, depth: usize) -> Result<Vec<Value>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.value(depth + 1)?);
            if !self.eat(b',') && !self.eat(b':') {
                self.expect(close)?;
                break;
            }
        }
        Ok(items)
    }

    fn number(&mut self) -> Result<f64> {
        let start = self.at;
        self.take_while(is_in_number).parse().map_err(|_| {
            self.at = start;
            self.unexpected(msg!("godot-a-value"))
        })
    }

    fn string(&mut self) -> Result<String> {
        self.expect(b'"')?;
        let mut string = String::new();
        loop {
            string.push_str(self.take_while(|byte| !matches!(byte, b'"' | b'\\')));
            let mut rest = self.rest().chars();
            let escaped = match (rest.next(), rest.next()) {
                (Some('"'), _) => break,
                (Some(_), Some(escaped)) => escaped,
                _ => return Err(self.error(msg!("godot-ends-early"))),
            };
            self.at += 1 + escaped.len_utf8();
            string.push(match escaped {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                'u' => self.code_point(4),
                'U' => self.code_point(6),
                other => other,
            });
        }
        self.at += 1;
        Ok(string)
    }

    fn code_point(&mut self, digits: usize) -> char {
        let code = self.rest().get(..digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        self.at += code.map_or(0, |_| digits);
        code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    fn descend_to(&mut self, depth: usize) -> Result<()> {
        self.deepest = self.deepest.max(depth);
        if depth > SYNTAX_DEPTH {
            return Err(self.error(msg!("godot-values-too-deep", limit = SYNTAX_DEPTH)));
        }
        Ok(())
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// `is_wanted` must treat all bytes past ASCII alike, so that no character is split.
    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !is_wanted(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    /// Skips space and comments, and gives the byte after them.
    fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.text.as_bytes().get(self.at)? {
                b';' => _ = self.take_while(|byte| byte != b'\n'),
                byte if byte <= b' ' => self.at += 1,
                byte => return Some(byte),
            }
        }
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) {
            return Ok(());
        }
        Err(self.unexpected(Message::verbatim(format_args!("`{}`", char::from(byte)))))
    }

    fn unexpected(&self, expected: Message) -> LevelError {
        let line = self.rest().lines().next().unwrap_or_default();
        if self.rest().trim().is_empty() {
            self.error(msg!("godot-ends-early"))
        } else if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|mark| line.starts_with(mark)) {
            self.error(msg!("godot-merge-conflict"))
        } else {
            self.error(msg!("godot-expected", expected))
        }
    }

    /// An error at the line that has been reached.
    pub fn error(&self, problem: Message) -> LevelError {
        let line = self.text[..self.at].split('\n').count();
        LevelError::new(problem).at(msg!("godot-line", line))
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn is_in_number(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'.' | b'_')
}
