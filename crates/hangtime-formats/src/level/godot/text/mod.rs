//! Godot's text resources: `.tscn` and `.tres` files of formats 2 (Godot 3) to 4.

mod parser;
mod value;

use std::rc::Rc;

use hangtime_messages::msg;

pub use value::{Link, Lookup, Properties, Resource, Value};

use crate::level::error::Result;
use crate::level::loader::tidy;
use parser::{Parser, Section};

/// A parsed scene or resource.
pub struct File {
    /// It begins with `res://`.
    pub path: Rc<str>,
    pub uid: Option<Rc<str>>,
    pub is_godot_3: bool,
    /// Every other file that it refers to.
    pub links: Vec<Rc<Link>>,
    /// A scene's nodes, each after its parent.
    pub nodes: Vec<Rc<NodeEntry>>,
    /// What a `.tres` file holds.
    pub resource: Option<Rc<Resource>>,
}

/// A `[node]` section. One with neither a class nor an instance overrides a node that exists.
pub struct NodeEntry {
    pub name: Rc<str>,
    pub class: Option<Rc<str>>,
    /// The path from the scene's root to its parent. The root has none.
    pub parent: Option<Rc<str>>,
    pub instance: Option<Rc<Link>>,
    /// Whether it stands for a scene that a script will load.
    pub is_placeholder: bool,
    pub groups: Vec<Rc<str>>,
    pub properties: Properties,
}

impl File {
    pub fn parse(path: Rc<str>, text: &str) -> Result<Self> {
        let mut parser = Parser::new(text);
        let header = parser.header()?.filter(|it| matches!(it.name, "gd_scene" | "gd_resource"));
        let header = header.ok_or_else(|| parser.error(msg!("godot-no-header")))?.fields;
        let format = header.number("format").unwrap_or(1.0);
        if !(2.0..=4.0).contains(&format) {
            return Err(parser.error(msg!("godot-unknown-format", format = format.to_string())));
        }
        let mut file = Self {
            path,
            uid: header.text("uid").map(Rc::from),
            is_godot_3: format == 2.0,
            links: Vec::new(),
            nodes: Vec::new(),
            resource: None,
        };
        while let Some(section) = parser.section()? {
            let id = section.fields.get("id").and_then(Value::as_setting).unwrap_or_default();
            match section.name {
                "ext_resource" => {
                    let link = Rc::new(file.link(&section.fields));
                    file.links.push(link.clone());
                    parser.external.insert(id, link);
                }
                "sub_resource" => {
                    let class = section.fields.text("type").unwrap_or_default().into();
                    parser.internal.insert(id, resource(class, section));
                }
                "resource" => {
                    let class = header.text("type").unwrap_or_default().into();
                    file.resource = Some(resource(class, section));
                }
                "node" => file.nodes.push(Rc::new(node(section))),
                _ => {}
            }
        }
        Ok(file)
    }

    fn link(&self, fields: &Properties) -> Link {
        let written = fields.text("path").unwrap_or_default();
        let path = match self.path.strip_prefix("res://") {
            Some(own) if !written.contains("://") => {
                format!("res://{}", tidy(&format!("{own}/../{written}"))).into()
            }
            _ => written.into(),
        };
        let uid = fields.text("uid").or(written.starts_with("uid://").then_some(written));
        Link { path, uid: uid.map(Rc::from) }
    }
}

fn resource(class: Rc<str>, section: Section) -> Rc<Resource> {
    Rc::new(Resource { class, properties: section.properties, depth: section.depth })
}

fn node(Section { fields, properties, .. }: Section) -> NodeEntry {
    NodeEntry {
        name: fields.text("name").unwrap_or_default().into(),
        class: fields.text("type").map(Rc::from),
        parent: fields.text("parent").map(Rc::from),
        instance: match fields.get("instance") {
            Some(Value::External(link)) => Some(link.clone()),
            _ => None,
        },
        is_placeholder: fields.get("instance_placeholder").is_some(),
        groups: fields.items("groups").iter().filter_map(Value::as_text).map(Rc::from).collect(),
        properties,
    }
}

/// The uid in a file's header, without parsing the rest.
pub fn uid_of(text: &str) -> Option<Rc<str>> {
    Parser::new(text).header().ok()??.fields.text("uid").map(Rc::from)
}

/// The sections of `project.godot`, by name.
pub fn settings(text: &str) -> Result<Vec<(String, Properties)>> {
    let mut parser = Parser::new(text);
    let mut sections = vec![(String::new(), parser.properties()?)];
    while let Some(section) = parser.section()? {
        sections.push((section.name.into(), section.properties));
    }
    Ok(sections)
}
