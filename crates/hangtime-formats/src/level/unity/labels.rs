//! All that is written on each game object and may say what it is.

use super::animation::{Animations, Effect};
use super::class::Class;
use super::hierarchy::{GameObject, Hierarchy};
use super::project::Project;
use super::script::Script;
use crate::level::sketch::{Label, LabelKind};

/// The scripts, the animations and the labels of every game object, worked out once.
pub struct Labels<'a> {
    scripts: Vec<Vec<Script<'a>>>,
    animations: Vec<Effect>,
    labels: Vec<Vec<Label>>,
}

impl<'a> Labels<'a> {
    pub fn new(hierarchy: &'a Hierarchy, project: &mut Project) -> Self {
        // Most game objects are art or interface, and finding their scripts would open many files.
        let mut collides_or_holds = vec![false; hierarchy.objects().count()];
        for object in hierarchy.objects().filter(|object| object.colliders().next().is_some()) {
            object.and_ancestors().for_each(|it| collides_or_holds[it.index()] = true);
        }
        let scripts_of = |object: GameObject<'a>| match collides_or_holds[object.index()] {
            true => Script::on(object, project),
            false => Vec::new(),
        };
        let scripts: Vec<_> = hierarchy.objects().map(scripts_of).collect();
        let mut known = Animations::default();
        let animations = hierarchy.objects().map(|object| {
            let animators =
                object.enabled(Class::Animator).filter(|_| collides_or_holds[object.index()]);
            animators.map(|animator| known.of(animator, project)).max().unwrap_or_default()
        });
        let animations = animations.collect();
        let labels = hierarchy.objects().zip(&scripts).map(|(object, scripts)| {
            let name = Label::new(LabelKind::Name, without_copy_number(object.name()));
            let tag = object.tag().and_then(|tag| Label::new(LabelKind::Tag, tag));
            let layer = project.settings.layer_name(object.layer());
            let layer = layer.and_then(|layer| Label::new(LabelKind::Layer, layer));
            let properties = scripts.iter().flat_map(Script::properties);
            let scripts = scripts.iter().filter_map(Script::label);
            name.into_iter().chain(tag).chain(scripts).chain(layer).chain(properties).collect()
        });
        Self { labels: labels.collect(), scripts, animations }
    }

    /// Its name, its tag, its scripts and its layer, which is the order of trust.
    pub fn of(&self, object: GameObject) -> &[Label] {
        &self.labels[object.index()]
    }

    /// The most that its animators, and those of its ancestors, can do to it.
    pub fn animation(&self, object: GameObject) -> Effect {
        object.and_ancestors().map(|it| self.animations[it.index()]).max().unwrap_or_default()
    }

    pub fn scripts(&self, object: GameObject) -> &[Script<'a>] {
        &self.scripts[object.index()]
    }
}

/// `Coin (3)` is a copy of `Coin`, and one setting should name them all.
pub fn without_copy_number(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(name, _)| name)
}
