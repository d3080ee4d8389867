//! Tiled's files as they are written. JSON is read straight into these types, and XML by `xml`.

use std::{collections::BTreeMap, fmt};

use hangtime_messages::msg;
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::types::Property;
use crate::level::art::Lenient;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: Option<String>,
    pub width: u64,
    pub height: u64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
}

/// A layer of any type. Which of `data`, `chunks`, `objects` and `layers` it has says which.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    #[serde(deserialize_with = "text_or_null")]
    pub name: String,
    #[serde(deserialize_with = "text_or_null")]
    pub class: String,
    pub properties: Properties,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,
    pub width: Option<u64>,
    pub height: Option<u64>,
    #[serde(deserialize_with = "text_or_null")]
    pub encoding: String,
    #[serde(deserialize_with = "text_or_null")]
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub visible: Lenient,
    pub opacity: Lenient,
    #[serde(deserialize_with = "text_or_null")]
    pub draworder: String,
    #[serde(deserialize_with = "text_or_null")]
    pub image: String,
    #[serde(deserialize_with = "text_or_null")]
    pub transparentcolor: String,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u64,
    pub height: u64,
    pub data: Data,
}

pub enum Data {
    Values(Vec<u32>),
    Encoded(String),
}

impl Data {
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Values(values) => values.is_empty(),
            Self::Encoded(text) => text.trim().is_empty(),
        }
    }
}

/// Whatever is absent comes from the template, if there is one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: Option<u32>,
    #[serde(deserialize_with = "text_or_null")]
    pub name: String,
    #[serde(deserialize_with = "text_or_null")]
    pub r#type: String,
    /// What Tiled 1.9 called the type.
    #[serde(deserialize_with = "text_or_null")]
    pub class: String,
    pub template: Option<String>,
    pub gid: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Lenient,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub text: Option<de::IgnoredAny>,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub properties: Properties,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: Option<u32>,
    pub source: Option<String>,
    #[serde(deserialize_with = "text_or_null")]
    pub name: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub tileoffset: Point,
    #[serde(deserialize_with = "text_or_null")]
    pub image: String,
    #[serde(deserialize_with = "text_or_null")]
    pub transparentcolor: String,
    pub imagewidth: Lenient,
    pub columns: Lenient,
    pub margin: Lenient,
    pub spacing: Lenient,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Tile>,
    /// Where tiles kept their properties before Tiled 1.2.
    pub tileproperties: BTreeMap<u32, Properties>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    #[serde(deserialize_with = "text_or_null")]
    pub r#type: String,
    #[serde(deserialize_with = "text_or_null")]
    pub class: String,
    pub properties: Properties,
    pub image: String,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    /// The part of the image that is used.
    pub x: Lenient,
    pub y: Lenient,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub objectgroup: Option<Box<Layer>>,
}

#[derive(Deserialize)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub struct Properties(pub Vec<Property>);

impl From<Value> for Properties {
    fn from(written: Value) -> Self {
        let plain = |(name, value)| Property { name, value, ..Property::default() };
        Self(match written {
            Value::Array(list) => {
                list.into_iter().filter_map(|it| serde_json::from_value(it).ok()).collect()
            }
            // Before Tiled 1.2.
            Value::Object(table) => table.into_iter().map(plain).collect(),
            _ => Vec::new(),
        })
    }
}

// Visitors rather than untagged enums, which would hold a second, fatter copy of every cell.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a list of tile ids or base64 text")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Encoded(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
                let mut values = Vec::new();
                while let Some(value) = list.next_element::<i64>()? {
                    let bad = || de::Error::custom(msg!("read-tiled-bad-json-id", value));
                    values.push(super::data::gid(value).ok_or_else(bad)?);
                    if values.len() > hangtime::World::MAX_CELLS {
                        return Err(de::Error::custom(msg!("read-tiled-json-data-long")));
                    }
                }
                Ok(Data::Values(values))
            }
        }

        deserializer.deserialize_any(Either)
    }
}

/// Scripts that generate maps write null where Tiled writes nothing.
fn text_or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// A list, or before Tiled 1.2 a table by id.
fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    struct Either;

    impl<'de> Visitor<'de> for Either {
        type Value = Vec<Tile>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a list of tiles")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<Tile>, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Vec<Tile>, A::Error> {
            let mut tiles = Vec::new();
            while let Some((id, tile)) = table.next_entry()? {
                tiles.push(Tile { id, ..tile });
            }
            Ok(tiles)
        }
    }

    deserializer.deserialize_any(Either)
}
