//! Reading Unity scenes, and what those tests share.

mod colliders;
mod damage;
mod prefabs;
mod projects;
mod proposal;
mod refusals;
mod roles;
mod tiles;

use std::path::Path;

use hangtime::{Material, Rect, Vec2};
use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::level::{LevelError, Reading};

use super::{assert_warns, blocks};

const HEADER: &str = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
const CAVE: &str = "Assets/Scenes/Cave.unity";

/// The files of one of our two projects, which hold the same level.
#[derive(Clone)]
struct Project(Files);

impl Project {
    fn named(form: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels/unity").join(form);
        let (mut files, mut folders) = (Files::new(), vec![root.clone()]);
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
                if path.is_dir() {
                    folders.push(path);
                } else {
                    let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
                    files.insert(name.replace('\\', "/"), std::fs::read(&path).unwrap());
                }
            }
        }
        Self(files)
    }

    fn newest() -> Self {
        Self::named("newest")
    }

    /// The newest project, with these objects in place of its level.
    fn holding(objects: &[String]) -> Self {
        Self::newest().with(CAVE, HEADER.to_owned() + &objects.concat())
    }

    fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), contents.into());
        self
    }

    /// Adds an asset whose GUID is its name.
    fn with_asset(self, name: &str, extension: &str, objects: &[String]) -> Self {
        let path = format!("Assets/{name}.{extension}");
        self.with(&path, HEADER.to_owned() + &objects.concat())
            .with(&format!("{path}.meta"), format!("guid: {name}\n"))
    }

    fn without(mut self, path: &str) -> Self {
        self.0.remove(path).unwrap();
        self
    }

    #[track_caller]
    fn edited(self, path: &str, from: &str, to: &str) -> Self {
        let text = self.text(path);
        assert!(text.contains(from), "{path} has no {from}");
        self.with(path, text.replace(from, to))
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(self.0[path].clone()).unwrap()
    }

    fn open(&self, path: &str, settings: &str) -> Result<Vec<Reading>, LevelError> {
        Ok(Bundle::pick(path, &self.0[path], toml::from_str(settings).unwrap(), &self.0)?.1)
    }

    #[track_caller]
    fn read_with(&self, settings: &str) -> Reading {
        self.open(CAVE, settings).unwrap().remove(0)
    }

    #[track_caller]
    fn read(&self) -> Reading {
        self.read_with("")
    }

    #[track_caller]
    fn refusal(&self) -> String {
        let error = self.open(CAVE, "").unwrap_err();
        format!("{error}\n{}", error.help.clone().unwrap_or_default())
    }
}

/// A game object being written. Its transform has the next id, and its components those after.
struct Object {
    id: i64,
    own_fields: String,
    transform: String,
    components: Vec<(u32, String)>,
}

fn object(id: i64, name: &str, x: f64, y: f64) -> Object {
    let transform = format!("m_LocalPosition: {{x: {x}, y: {y}, z: 0}}");
    Object { id, own_fields: format!("m_Name: {name}"), transform, components: Vec::new() }
}

impl Object {
    fn set(mut self, field: &str) -> Self {
        self.own_fields += &format!(", {field}");
        self
    }

    fn placed(mut self, field: &str) -> Self {
        self.transform += &format!(", {field}");
        self
    }

    fn under(self, parent: i64) -> Self {
        self.placed(&format!("m_Father: {{fileID: {}}}", parent + 1))
    }

    fn with(mut self, class: u32, fields: &str) -> Self {
        self.components.push((class, fields.into()));
        self
    }

    fn solid(self, width: f64, height: f64) -> Self {
        self.with(61, &format!("m_Size: {{x: {width}, y: {height}}}"))
    }

    fn trigger(self) -> Self {
        self.with(61, "m_IsTrigger: 1, m_Size: {x: 1, y: 1}")
    }

    /// A script that is named as Unity 6 names one.
    fn script(self, name: &str, fields: &str) -> Self {
        self.with(114, &format!("m_EditorClassIdentifier: 'Game::{name}', {fields}"))
    }

    fn text(self) -> String {
        let owner = format!("m_GameObject: {{fileID: {}}}", self.id);
        let components =
            [(4, self.transform)].into_iter().chain(self.components).zip(self.id + 1..);
        let components =
            components.map(|((class, it), id)| document(class, id, &format!("{owner}, {it}")));
        document(1, self.id, &self.own_fields) + &components.collect::<String>()
    }
}

fn document(class: u32, id: i64, fields: &str) -> String {
    format!("--- !u!{class} &{id}\nObject: {{{fields}}}\n")
}

/// An instance of the prefab with this GUID. Each override is a target, a path and a value.
fn instance(id: i64, guid: &str, overrides: &[(i64, &str, &str)], more: &str) -> String {
    let entry = |(target, path, value): &(i64, &str, &str)| {
        format!(
            "{{target: {{fileID: {target}, guid: {guid}}}, propertyPath: '{path}', value: {value}}}"
        )
    };
    let entries = overrides.iter().map(entry).collect::<Vec<_>>().join(", ");
    let source = format!("m_SourcePrefab: {{fileID: 100100000, guid: {guid}}}");
    document(
        1001,
        id,
        &format!("{source}, m_Modification: {{m_Modifications: [{entries}], {more}}}"),
    )
}

fn player() -> String {
    object(9000, "Hero", 0.0, 0.5).set("m_TagString: Player, m_Layer: 8").solid(0.5, 1.0).text()
}

fn floor() -> String {
    object(9100, "Floor", 0.0, -0.5).solid(4.0, 1.0).text()
}

/// A box by its left, bottom, right and top in Unity's world.
fn in_unity(area: Rect) -> [f64; 4] {
    [area.left, -area.bottom, area.right, -area.top].map(|side| (side * 1e4).round() / 1e4 + 0.0)
}

/// The box around all the blocks of a material.
fn extent(reading: &Reading, material: Material) -> Option<[f64; 4]> {
    let blocks = blocks(reading).into_iter().filter(|block| block.material == material);
    blocks.map(|block| block.shape.bounds()).reduce(union).map(in_unity)
}

fn union(a: Rect, b: Rect) -> Rect {
    Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    }
}

fn solid_area(reading: &Reading) -> f64 {
    let solids = blocks(reading).into_iter().filter(|block| block.material == Material::Solid);
    let area = |[a, b, c, d]: [Vec2; 4]| (b.x - a.x) * (d.y - a.y + c.y - b.y) / 2.0;
    (solids.map(|block| area(block.shape.corners())).sum::<f64>() * 1e3).round() / 1e3
}

/// The names of the things whose behaviour is in doubt.
fn doubted(reading: &Reading) -> Vec<&str> {
    let level = &reading.level;
    let anywhere = level.unknown_shapes.iter().map(|place| place.name.as_str());
    level.unknowns.iter().map(|unknown| unknown.name.as_str()).chain(anywhere).collect()
}
