//! Contacts too brief or too soft to show in the positions alone, found with the help of a profile.

use hangtime::{Profile, Side};

use crate::Terrain;
use crate::evidence::{Evidence, Run, Tick};
use crate::replay::Follower;

/// Adds a wall, a ceiling or a floor wherever the body moved less far than the profile would have moved it,
/// and then went on just as if it had been stopped there.
pub fn add(evidence: &mut Evidence, profile: &Profile) {
    let tolerance = evidence.precision.step() + 0.02 * evidence.precision.pixel;
    for run in evidence.runs.iter_mut().filter(|run| run.terrain != Terrain::Flat) {
        add_to_run(run, profile, tolerance);
    }
}

fn add_to_run(run: &mut Run, profile: &Profile, tolerance: f64) {
    let mut follower = Follower::new(profile, run.starts_on_ground);
    for index in 1..run.ticks.len() {
        let (mut tick, next) = (run.ticks[index - 1], run.ticks[index]);
        let wanted = { follower }.step(&tick, Some(&next));
        let error_after = |stopped: &Tick| {
            let mut follower = follower;
            follower.step(stopped, Some(&next));
            follower.step(&next, None) - next.step
        };

        let side = if wanted.x < 0.0 { Side::Left } else { Side::Right };
        let moved = tick.step.x * side.sign();
        // A collider that is animated pushes its body back and forth along a wall.
        let was_pressed = index > 1 && run.ticks[index - 2].touch.wall == Some(side);
        if was_pressed && moved.abs() + tolerance < wanted.x.abs() / 2.0 {
            tick.touch.wall = Some(side);
        } else if tick.touch.wall.is_none()
            && moved > -tolerance
            && moved < wanted.x.abs() - tolerance
        {
            let mut stopped = tick;
            stopped.touch.wall = Some(side);
            if next.step.x == 0.0 || error_after(&stopped).x.abs() <= tolerance {
                tick = stopped;
            }
        }
        let moved = tick.step.y * wanted.y.signum();
        if !tick.touch.ground && moved > -tolerance && moved < wanted.y.abs() - tolerance {
            let mut stopped = tick;
            (stopped.touch.ceiling, stopped.touch.ground) = (wanted.y < 0.0, wanted.y > 0.0);
            if error_after(&stopped).y.abs() <= tolerance {
                tick = stopped;
            }
        }
        follower.step(&tick, Some(&next));
        run.ticks[index - 1] = tick;
    }
}
