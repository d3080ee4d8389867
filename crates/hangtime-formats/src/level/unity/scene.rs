//! From a scene's text to the [`Scene`] that the builder takes.

use hangtime::{Rect, Vec2};
use hangtime_messages::{Message, msg};

use super::class::{Class, Collider};
use super::collider::{Attached, Senses};
use super::collision::{self, Shaper};
use super::hierarchy::{GameObject, Hierarchy};
use super::labels::Labels;
use super::player::Player;
use super::prefab::{Contents, Expander};
use super::project::Project;
use super::proposal;
use super::remarks::{self, Absence};
use super::sprite::Sprites;
use super::things::{Things, group_of};
use crate::level::error::{LevelError, Result, Shortfall};
use crate::level::geometry::Outline;
use crate::level::loader::extension;
use crate::level::rules::Meaning;
use crate::level::scene::{Figure, PlayerFacts, Scene, SceneFacts, Thing, names};
use crate::level::sketch::{Label, LabelKind};
use crate::level::{Format, LevelSettings, Role};
use crate::text::printable;

/// The size of a tile where there is no tilemap.
const UNIT: Vec2 = Vec2::new(1.0, 1.0);

/// Reads the scenes of one project, and each prefab and sprite once.
pub struct SceneReader<'a, 'f> {
    pub project: Project<'a, 'f>,
    pub settings: &'a LevelSettings,
    expander: Expander,
    sprites: Sprites,
}

impl<'a, 'f> SceneReader<'a, 'f> {
    pub fn new(project: Project<'a, 'f>, settings: &'a LevelSettings) -> Self {
        Self { project, settings, expander: Expander::new(), sprites: Sprites::new() }
    }

    /// The scene that the user opened.
    pub fn read(&mut self, path: &str, name: &str, text: &str) -> Result<Scene> {
        let contents = self.expander.scene(path, text, &mut self.project)?;
        let scene = self.scene(path, name, &contents)?;
        let has = |wanted: fn(Class) -> bool| contents.objects.iter().any(|it| wanted(it.class));
        if has(|class| matches!(class, Class::Collider(_))) || !scene.unread.is_empty() {
            return Ok(scene);
        }
        Err(match has(|class| class == Class::Collider3d) {
            true => LevelError::new(msg!("unity-only-3d")),
            false => {
                LevelError::new(msg!("unity-no-colliders")).help(msg!("unity-no-colliders-help"))
            }
        })
    }

    /// One of a project's scenes, unless it has no ground, as a menu has none.
    pub fn read_if_level(&mut self, path: &str, name: &str) -> Result<Option<Scene>> {
        let Some(text) = self.project.objects_text(path)? else { return Ok(None) };
        let contents = self.expander.scene(path, &text, &mut self.project)?;
        if !contents.objects.iter().any(|it| matches!(it.class, Class::Collider(_))) {
            return Ok(None);
        }
        Ok(Some(self.scene(path, name, &contents)?).filter(|scene| scene.ground() > 0))
    }

    fn scene(&mut self, path: &str, name: &str, contents: &Contents) -> Result<Scene> {
        let hierarchy = Hierarchy::new(contents)?;
        let labels = Labels::new(&hierarchy, &mut self.project);
        let facts = SceneFacts {
            project: self.project.root().unwrap_or_default().into(),
            file: path.into(),
            level: self.project.shown(path),
            host: self.project.shown(path),
            tick_rate: self.project.settings.tick_rate,
            ..SceneFacts::default()
        };
        let mut scene = Scene::new(name, Format::Unity, facts);
        scene.tile_size = tile_size(&hierarchy).or(Some(UNIT));
        scene.warnings = remarks::about_settings(&self.project);
        self.review_unread_prefabs(&hierarchy, &mut scene)?;

        let named = self.settings.player.as_deref();
        let in_scene = Player::find(&hierarchy, &labels, named);
        let senses = match in_scene {
            Some(object) => {
                let senses = self.add_player(object, &mut scene)?;
                add_start(object, msg!("unity-is-player"), &mut scene);
                senses
            }
            None => self.add_absent_player(&hierarchy, &labels, &mut scene)?,
        };
        let shaper = Shaper::new(&mut self.project, &mut self.sprites);
        Things::new(shaper, &labels, senses, &mut scene).add_all(&hierarchy, in_scene)?;
        Ok(scene)
    }

    fn review_unread_prefabs(&self, hierarchy: &Hierarchy, scene: &mut Scene) -> Result<()> {
        let (mut seen, mut shortfall) = (Vec::new(), Shortfall::default());
        for object in hierarchy.objects().filter(|object| object.is_active()) {
            let Some(unread) = object.saved().unread.as_deref() else { continue };
            if seen.contains(&&unread.guid) || seen.len() > 100 {
                continue;
            }
            match remarks::absence(object, unread, &self.project) {
                Absence::Harmless => continue,
                Absence::Imported(what) => scene.unread.push(what),
                Absence::Missing(error) if self.settings.allow_missing => {
                    scene.unread.push(error.problem_message().clone());
                }
                Absence::Missing(error) => shortfall.note(error)?,
            }
            seen.push(&unread.guid);
        }
        shortfall.check()
    }

    /// Takes the start, the body and a tuning from the player, and returns what it touches.
    fn add_player(&mut self, object: GameObject, scene: &mut Scene) -> Result<Senses> {
        let player = Player::new(object, &mut Shaper::new(&mut self.project, &mut self.sprites))?;
        let player = player
            .ok_or_else(|| LevelError::new(msg!("unity-player-no-size", player = object.path())))?;
        let (origin, body) = (collision::in_level(object.position()), player.body);
        scene.facts.player = Some(PlayerFacts {
            scene: None,
            node: Some(object.path()),
            origin: Some(origin),
            collider: Rect::new(
                body.left - origin.x,
                body.top - origin.y,
                body.width(),
                body.height(),
            ),
            is_round: player.radius.is_some(),
        });
        scene.facts.proposal =
            proposal::of(&player, scene.tile_size.unwrap_or(UNIT), &mut self.project)?;
        Ok(player.senses)
    }

    /// For a player that the game makes at run time: the body comes from its prefab, and the start
    /// from a game object that is named as one.
    fn add_absent_player(
        &mut self,
        hierarchy: &Hierarchy,
        labels: &Labels,
        scene: &mut Scene,
    ) -> Result<Senses> {
        let named = self.settings.player.as_deref();
        let stem = named.unwrap_or("Player");
        let file =
            if extension(stem) == "prefab" { stem.to_owned() } else { format!("{stem}.prefab") };
        let from_prefab = match self.project.file_named(&file) {
            Some(path) => {
                self.add_prefab_player(&path, scene).map_err(|it| it.in_file(&printable(&path)))?
            }
            None => None,
        };
        if let (Some(name), None) = (named, &from_prefab) {
            let problem = msg!("unity-no-such-player", name = printable(name));
            return Err(LevelError::new(problem).help(msg!("unity-no-such-player-help")));
        }

        let is_start = |object: &GameObject| {
            let name = labels.of(*object).get(..1).unwrap_or_default();
            object.is_active()
                && names::first_meaning(name, &[Meaning::Player, Meaning::Spawn]).is_some()
        };
        let start = hierarchy.objects().find(is_start);
        scene.warnings.push(match &mut scene.facts.player {
            Some(player) => {
                (player.node, player.origin) =
                    (None, start.map(|it| collision::in_level(it.position())));
                msg!("unity-player-from-prefab", prefab = player.scene.clone().unwrap_or_default())
            }
            None => remarks::no_player(hierarchy, labels),
        });
        if let Some(start) = start {
            add_start(start, msg!("unity-is-named-start"), scene);
        }
        let layer = self.project.settings.layer_named("Player").unwrap_or(0);
        Ok(from_prefab.unwrap_or_else(|| Senses::of_layer(layer)))
    }

    fn add_prefab_player(&mut self, path: &str, scene: &mut Scene) -> Result<Option<Senses>> {
        let Some(text) = self.project.objects_text(path)? else { return Ok(None) };
        let contents = self.expander.scene(path, &text, &mut self.project)?;
        let hierarchy = Hierarchy::new(&contents)?;
        let labels = Labels::new(&hierarchy, &mut self.project);
        let root = hierarchy.objects().next().map(GameObject::name);
        let found = Player::find(&hierarchy, &labels, None)
            .or_else(|| Player::find(&hierarchy, &labels, root));
        let senses = found.map(|object| self.add_player(object, scene)).transpose()?;
        scene
            .facts
            .player
            .iter_mut()
            .for_each(|player| player.scene = Some(self.project.shown(path)));
        Ok(senses)
    }
}

/// Marks the player's feet as the start. With no body to go by, `object` itself is taken for them.
fn add_start(object: GameObject, reason: Message, scene: &mut Scene) {
    let feet = scene.facts.player.as_ref().and_then(PlayerFacts::start);
    let feet = feet.unwrap_or_else(|| collision::in_level(object.position()));
    scene.things.push(Thing {
        path: group_of(object),
        labels: Label::new(LabelKind::Name, object.name()).into_iter().collect(),
        figure: Figure::Outline(Outline::point(feet)),
        role: Role::Start,
        reason,
        timetable: None,
        doubts: Vec::new(),
    });
}

/// The cell of the tilemap with the most tiles that collide, or else of any tilemap.
fn tile_size(hierarchy: &Hierarchy) -> Option<Vec2> {
    let tilemaps = hierarchy.objects().filter(|it| it.is_active()).filter_map(|object| {
        let tiles = object.enabled(Class::Tilemap).next()?.get("m_Tiles").items().len();
        let collides = Attached::all_on(object).any(|it| it.kind == Collider::Tilemap);
        Some(((collides && tiles > 0, tiles), collision::cell_size(object)))
    });
    let is_usable = |size: &Vec2| [size.x, size.y].iter().all(|side| (0.01..=1e4).contains(side));
    let sizes = tilemaps.filter(|(_, size)| is_usable(size));
    sizes.max_by_key(|(rank, _)| *rank).map(|(_, size)| size)
}
