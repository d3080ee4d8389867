//! What a game may do with the things in its scene, beyond what the scene states.

use hangtime::{Influence, Rect};
use hangtime_messages::msg;

use super::{Builder, Subject};
use crate::level::error::Result;
use crate::level::scene::{Doubt, carries};
use crate::level::sketch::Stated;

impl Builder<'_> {
    /// Records the doubts about a thing that covers `area`. A role or a key settles them.
    pub(super) fn add_stated_doubts(
        &mut self,
        stated: Option<&Stated>,
        area: Rect,
        subject: Subject,
    ) -> Result<()> {
        let Some(stated) = stated.filter(|it| !it.doubts.is_empty() && !subject.ruling.is_settled)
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
        if subject.tile.is_none() || !self.unknowns.has(&name) {
            self.account.leave_out(description.clone(), &description);
        }
        // Routes keep off what is switched, and take the rest as it is saved.
        let is_switched = |it: &Doubt| matches!(it, Doubt::InPlace(Influence::Switched));
        let roams = |it: &Doubt| matches!(it, Doubt::InPlace(Influence::Roams) | Doubt::Anywhere);
        if carries(subject.ruling.role)
            && subject.tile.is_none()
            && stated.doubts.iter().any(roams)
            && !stated.doubts.iter().any(is_switched)
        {
            self.account.held_still.push((name.clone(), area));
        }
        for doubt in &stated.doubts {
            self.shapes.spend(1)?;
            let (influence, area) = match *doubt {
                Doubt::InPlace(influence) => (influence, self.sized(area)?),
                Doubt::Anywhere => (Influence::Roams, self.frame.area()),
                // No move does more than a foothold at every point.
                Doubt::GrantsMoves => (Influence::Foothold, self.frame.area()),
                Doubt::Sweeps(swept) => {
                    self.add_unknown_shape(description.clone(), self.sized(swept)?);
                    continue;
                }
            };
            self.unknowns.add(&name, influence, area);
        }
        Ok(())
    }
}
