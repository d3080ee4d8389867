//! What an animator can do to a collider. Most only change the sprite, and so leave no doubt.

use std::collections::HashMap;

use super::project::{AssetKind, Project};
use super::yaml::{self, Strings, Value};

/// The id of the clip in an `.anim` file.
const CLIP: i64 = 7_400_000;

/// How the names of the properties begin that change only how a thing looks.
const LOOKS: [&str; 4] = ["m_Color", "m_Flip", "m_Sorting", "material."];

/// The most that an animation does, from the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    #[default]
    Looks,
    /// It may resize a collider, or switch it on and off.
    Changes,
    Moves,
}

/// The effect of the controller or the clip with each GUID.
#[derive(Default)]
pub struct Animations(HashMap<String, Effect>);

impl Animations {
    /// The effect of an `Animator`, or of the older `Animation`.
    pub fn of(&mut self, animator: &Value, project: &mut Project) -> Effect {
        let assets =
            animator.get("m_Animations").items().iter().chain([animator.get("m_Controller")]);
        let effects = assets.filter_map(Value::guid).map(|guid| self.of_asset(guid, project));
        effects.max().unwrap_or_default()
    }

    fn of_asset(&mut self, guid: &str, project: &mut Project) -> Effect {
        if let Some(&known) = self.0.get(guid) {
            return known;
        }
        // One that cannot be read may do anything.
        let effect = self.read(guid, project, true).unwrap_or(Effect::Moves);
        self.0.insert(guid.to_owned(), effect);
        effect
    }

    fn read(&mut self, guid: &str, project: &mut Project, follows_clips: bool) -> Option<Effect> {
        let path = project.find(guid, AssetKind::Animation)?;
        let text = project.objects_text(&path).ok()??;
        let mut effect = Effect::Looks;
        for document in yaml::documents(&text).ok()? {
            let fields = document.fields(&mut Strings::default()).ok()?;
            effect = effect.max(of_curves(&fields));
            // An override controller takes some of its clips from another.
            if fields.get("m_Controller").guid().is_some() {
                return None;
            }
            let children = fields.get("m_Childs").items().iter();
            let motions = children.chain([&fields]).filter_map(|it| it.get("m_Motion").reference());
            for motion in motions.filter(|_| follows_clips) {
                let Some(clip) = motion.guid else { continue };
                if !self.0.contains_key(clip) {
                    let of_clip =
                        (motion.id == CLIP).then(|| self.read(clip, project, false)).flatten();
                    self.0.insert(clip.to_owned(), of_clip.unwrap_or(Effect::Moves));
                }
                effect = effect.max(self.0[clip]);
            }
        }
        Some(effect)
    }
}

fn of_curves(clip: &Value) -> Effect {
    let has = |curves| !clip.get(curves).items().is_empty();
    let is_look =
        |curve: &Value| LOOKS.iter().any(|it| curve.get("attribute").text().starts_with(it));
    if has("m_PositionCurves") || has("m_RotationCurves") || has("m_EulerCurves") {
        Effect::Moves
    } else if has("m_ScaleCurves") || !clip.get("m_FloatCurves").items().iter().all(is_look) {
        Effect::Changes
    } else {
        Effect::Looks
    }
}
