//! Routes that stand on a solid which the level holds still, and the game may not.

use hangtime::{Attempt, Groups, Inputs, Rect};
use hangtime_messages::{Message, msg};

use super::CheckReport;
use crate::messages::place::{places, title};

/// Feet this near to a solid, as a share of the body's height, are on it.
const CONTACT: f64 = 1e-3;

impl CheckReport {
    /// That some routes do so, with the first of them.
    pub(super) fn routes_on_held_still(&self) -> Option<Message> {
        let scene = self.words().reading.scene.as_ref();
        let solids = scene.map(|scene| &scene.held_still).filter(|it| !it.is_empty())?;
        let mut routes = places(&self.check).filter_map(|(kind, place)| {
            Some((kind, place, self.first_stood_on(place.inputs.as_ref()?, solids)?))
        });
        let (kind, first, (name, area)) = routes.next()?;
        let axes = self.setup.axes();
        let place = match (title(kind, first, axes), routes.count()) {
            (title, 0) => title,
            (title, count) => msg!("and-more", what = title, count),
        };
        let thing = msg!("unknown-thing", name, at = axes.position(area.centre()));
        Some(msg!("unknown-stood-on", place, thing))
    }

    fn first_stood_on<'a>(
        &self,
        inputs: &Inputs,
        solids: &'a [(String, Rect)],
    ) -> Option<&'a (String, Rect)> {
        let level = self.setup.level();
        let mut attempt =
            Attempt::with_unlocks(level, &self.setup.unlocks, self.start, Groups::NONE);
        inputs.iter().find_map(|input| {
            attempt.step(input);
            let body = Some(attempt.character()).filter(|it| it.is_grounded())?.rect();
            let slack = CONTACT * body.height();
            let under_feet = Rect::new(body.left, body.bottom, body.width(), slack);
            // The box around a bent solid may hold other ground, so the block under the feet decides.
            let mut found = None;
            level.world.blocks_in(under_feet, |block| {
                let block = block.shape.bounds();
                let holds = |(_, area): &&(String, Rect)| {
                    (area.left - slack..=area.right + slack).contains(&block.centre().x)
                        && (area.top - slack..=area.bottom + slack).contains(&block.top)
                        && block.bottom <= area.bottom + slack
                };
                if found.is_none() && block.left < body.right && block.right > body.left {
                    found = solids.iter().find(holds);
                }
            });
            found
        })
    }
}
