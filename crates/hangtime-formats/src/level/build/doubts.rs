//! What a game may do with the things in its scene, beyond what the scene states.

use std::collections::BTreeMap;

use hangtime::{Influence, Rect, Unknown};
use hangtime_messages::msg;

use super::{Builder, Subject};
use crate::level::Basis;
use crate::level::error::Result;
use crate::level::scene::Doubt;
use crate::level::sketch::Stated;

/// Where the things of each name have each influence.
pub type Areas = BTreeMap<String, Vec<(Influence, Vec<Rect>)>>;

impl Builder<'_> {
    /// Records the doubts about a thing that covers `area`. A role from the user settles them.
    pub(super) fn add_doubts(
        &mut self,
        stated: Option<&Stated>,
        area: Rect,
        subject: Subject,
    ) -> Result<()> {
        let Some(stated) =
            stated.filter(|it| !it.doubts.is_empty() && subject.ruling.basis != Basis::Setting)
        else {
            return Ok(());
        };
        let layer = &*subject.layer.path;
        let name = subject.ruling.subject.map_or(layer.into(), |label| label.setting_name());
        let title = subject
            .ruling
            .subject
            .map_or(msg!("read-label-layer", name = layer), |it| it.message());
        let description = msg!("scene-thing-in-doubt", title, what = &stated.reason);
        // Tiles come a row at a time, and are not counted.
        if subject.tile.is_none() || !self.doubts.contains_key(&name) {
            self.account.leave_out(description.clone(), &description);
        }
        for doubt in &stated.doubts {
            self.shapes.spend(1)?;
            let (influence, area) = match *doubt {
                Doubt::InPlace(influence) => (influence, self.sized(area)?),
                Doubt::Anywhere => (Influence::Roams, self.frame.area()),
                Doubt::Sweeps(swept) => {
                    self.add_unknown_shape(description.clone(), self.sized(swept)?);
                    continue;
                }
            };
            let known = self.doubts.entry(name.clone()).or_default();
            match known.iter_mut().find(|(other, _)| *other == influence) {
                Some((_, areas)) if areas.last() == Some(&area) => {}
                Some((_, areas)) => areas.push(area),
                None => known.push((influence, vec![area])),
            }
        }
        Ok(())
    }
}

pub fn unknowns(areas: Areas) -> impl Iterator<Item = Unknown> {
    areas.into_iter().flat_map(|(name, influences)| {
        influences
            .into_iter()
            .map(move |(influence, areas)| Unknown::new(name.clone(), influence, areas))
    })
}
