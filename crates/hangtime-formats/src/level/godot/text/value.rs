//! The values that a text resource holds.

use std::{collections::BTreeMap, ops::Bound, rc::Rc};

use hangtime::Vec2;

/// A value. References are resolved as they are parsed, so it means the same in any file.
#[derive(Debug)]
pub enum Value {
    /// `null`, or a value of a type that has no bearing on collision.
    Nothing,
    Bool(bool),
    Number(f64),
    /// A string, or the base64 of a byte array.
    Text(Rc<str>),
    NodePath(Rc<str>),
    /// Any type that is written as a list of numbers: a vector, a transform or a packed array.
    Numbers(Vec<f64>),
    Array(Vec<Value>),
    Dictionary(Vec<(Value, Value)>),
    /// A resource in another file.
    External(Rc<Link>),
    /// A resource in the same file.
    Internal(Rc<Resource>),
}

/// A reference to another file.
#[derive(Debug)]
pub struct Link {
    /// It begins with `res://`.
    pub path: Rc<str>,
    pub uid: Option<Rc<str>>,
}

#[derive(Debug)]
pub struct Resource {
    pub class: Rc<str>,
    pub properties: Properties,
    /// How deep its values nest, through the resources that they refer to.
    pub depth: usize,
}

/// The `key = value` lines of a section. Godot leaves out each one that has its default value.
#[derive(Debug, Default)]
pub struct Properties(BTreeMap<Box<str>, Value>);

impl Properties {
    pub fn insert(&mut self, key: Box<str>, value: Value) {
        self.0.insert(key, value);
    }

    /// Each property whose key has this prefix, with the rest of its key.
    pub fn under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let from_prefix = self.0.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        from_prefix.map_while(move |(key, value)| Some((key.strip_prefix(prefix)?, value)))
    }
}

/// Typed access to named values. A value of another type counts as absent, as it does in Godot.
pub trait Lookup {
    fn get(&self, key: &str) -> Option<&Value>;

    fn flag(&self, key: &str) -> Option<bool> {
        match self.get(key)? {
            Value::Bool(flag) => Some(*flag),
            _ => None,
        }
    }

    fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.as_number()
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_text()
    }

    fn vector(&self, key: &str) -> Option<Vec2> {
        self.get(key)?.as_vector()
    }

    fn numbers(&self, key: &str) -> &[f64] {
        self.get(key).map_or(&[], Value::as_numbers)
    }

    fn points(&self, key: &str) -> Vec<Vec2> {
        self.numbers(key).chunks_exact(2).map(|pair| Vec2::new(pair[0], pair[1])).collect()
    }

    fn items(&self, key: &str) -> &[Value] {
        match self.get(key) {
            Some(Value::Array(items)) => items,
            _ => &[],
        }
    }

    /// A set of physics layers, a bit for each. The default is the first layer alone.
    fn layers(&self, key: &str) -> u32 {
        self.number(key).map_or(1, |bits| bits as i64 as u32)
    }
}

impl Lookup for Properties {
    fn get(&self, key: &str) -> Option<&Value> {
        self.0.get(key)
    }
}

impl Lookup for Resource {
    fn get(&self, key: &str) -> Option<&Value> {
        self.properties.get(key)
    }
}

impl Lookup for Value {
    fn get(&self, key: &str) -> Option<&Value> {
        self.entries().find(|(name, _)| *name == key).map(|(_, value)| value)
    }
}

impl Value {
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::NodePath(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_numbers(&self) -> &[f64] {
        match self {
            Self::Numbers(numbers) => numbers,
            _ => &[],
        }
    }

    pub fn as_vector(&self) -> Option<Vec2> {
        match *self.as_numbers() {
            [x, y] => Some(Vec2::new(x, y)),
            _ => None,
        }
    }

    /// A dictionary's entries whose keys are text.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let entries = match self {
            Self::Dictionary(entries) => &entries[..],
            _ => &[],
        };
        entries.iter().filter_map(|(key, value)| Some((key.as_text()?, value)))
    }

    /// A flag, a number or a string, as a user would write it in a setting.
    pub fn as_setting(&self) -> Option<String> {
        match self {
            Self::Bool(flag) => Some(flag.to_string()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(text.to_string()),
            Self::External(link) if link.path.ends_with(".tscn") => Some(link.path.to_string()),
            Self::Array(items) => {
                let names = items.iter().take(64).map(Self::as_text).collect::<Option<Vec<_>>>()?;
                (!names.is_empty()).then(|| names.join(","))
            }
            _ => None,
        }
    }
}
