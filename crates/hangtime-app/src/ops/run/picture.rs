//! The path of a run, drawn over its level.

use hangtime::{Event, Outcome, Vec2};
use hangtime_messages::{Voice, msg};

use super::RunReport;
use crate::draw::level::LevelPicture;
use crate::draw::palette::{BLUE, INK, ORANGE, PAPER, RED};
use crate::number::short;

/// A longer run is drawn from every few ticks.
const MOST_POINTS: u64 = 20_000;

/// More marks than this hide the path.
const MOST_MARKS: usize = 400;

/// Where the feet were when they jumped or landed.
struct Mark {
    event: Event,
    tick: u64,
    feet: Vec2,
}

impl RunReport<'_> {
    /// The level with the path of the feet, each take-off and landing, and the body at both ends.
    pub fn to_svg(&self, voice: Voice) -> String {
        let (path, marks) = self.path();
        let (start, end) = (self.start.character(), self.end.character());
        let mut picture =
            LevelPicture::new(&self.setup.source, &self.headline(), path.iter().copied(), voice);
        picture.start(start.rect());
        picture.line(path.iter().copied()).stroke(PAPER, 4.0).set("opacity", "0.7").end();
        picture.line(path).stroke(ORANGE, 2.0).end();
        picture.key(ORANGE, &msg!("mark-path"));
        for Mark { event, tick, feet } in marks {
            let (colour, label) = if event == Event::Jump {
                (BLUE, msg!("mark-jump"))
            } else {
                (INK, msg!("mark-landing"))
            };
            let [x, y] = self.setup.axes().point(feet).map(short);
            let dot =
                picture.svg.circle(picture.view.at(feet), 3.5).fill(colour).stroke(PAPER, 1.0);
            dot.tooltip(&voice.say(&msg!("mark-event", what = &label, tick, x, y)));
            picture.key(colour, &label);
        }
        picture
            .rect(end.rect())
            .fill("none")
            .stroke(ORANGE, 2.0)
            .set("rx", "2")
            .tooltip(&voice.say(&msg!("mark-end")));
        if self.end.outcome() == Some(Outcome::Died) {
            picture.cross(end.rect().centre(), RED, &msg!("mark-died"));
        }
        picture.finish()
    }

    fn path(&self) -> (Vec<Vec2>, Vec<Mark>) {
        let stride = self.tick_count().div_ceil(MOST_POINTS).max(1);
        let (mut path, mut marks) = (Vec::new(), Vec::new());
        let mut before = self.start.character().position();
        for (tick, state) in (0..).zip(self.ticks()) {
            let feet = state.character.position();
            if tick % stride == 0 && path.last() != Some(&feet) {
                path.push(feet);
            }
            // A jump's own tick has already left the ground.
            for (event, feet) in [(Event::Jump, before), (Event::Land, feet)] {
                if state.events.contains(event) && marks.len() < MOST_MARKS {
                    marks.push(Mark { event, tick, feet });
                }
            }
            before = feet;
        }
        path.push(before);
        (path, marks)
    }
}
