//! The widest gap that a profile can cross, with no level.

use hangtime::analysis::Moveset;
use hangtime::{Activity, Contacts, Input, Motor, Profile};

/// A flight that takes more ticks than this is not followed further.
const MAX_TICKS: u32 = 200_000;

/// The most moments that are tried for a jump in coyote time, and for an air jump or a dash.
const MAX_MOMENTS: u32 = 48;

/// Heights are compared as finely as a level's lattice holds them.
const HEIGHT_TOLERANCE_PX: f64 = 1e-6;

/// The gaps that can be crossed to a ledge at one height, in px from edge to edge.
///
/// Each is a limit: any narrower gap can be crossed, given a take-off from the very edge.
/// `None` means that the jump does not get that high.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WidestGap {
    /// How far the far ledge is above the near one. Negative for a drop.
    pub rise: f64,
    /// Jumping from rest.
    pub standing: Option<f64>,
    /// Stepping off the edge from rest, and jumping within coyote time.
    pub standing_with_coyote: Option<f64>,
    /// Jumping at top speed.
    pub running: Option<f64>,
    /// Running off the edge at top speed, and jumping within coyote time.
    pub running_with_coyote: Option<f64>,
}

/// The widest gaps for each rise in px, from stepping the controller. Air jumps and air dashes
/// are used, at even intervals.
///
/// ```
/// use hangtime::{Preset, Vec2};
///
/// let profile = Preset::Balanced.settings(Vec2::new(16.0, 16.0)).compile()?;
/// let gaps = hangtime_reach::widest_gaps(&profile, &[0.0, 64.0]);
/// assert!(gaps[0].running > Some(96.0) && gaps[1].running.is_none());
/// # Ok::<(), hangtime::ProfileError>(())
/// ```
pub fn widest_gaps(profile: &Profile, rises: &[f64]) -> Vec<WidestGap> {
    let (moves, ground) = (Moveset::of(profile), Contacts::new(true, false, None));
    let on_ground = |mut motor: Motor, input| {
        motor.resolve(profile, &motor.plan(profile, input), &ground);
        motor
    };
    let standing = on_ground(Motor::new(), Input::NONE);
    let speeding = std::iter::successors(Some(standing), |&motor| {
        Some(on_ground(motor, Input::RIGHT)).filter(|next| *next != motor)
    });
    let running = speeding.take(MAX_TICKS as usize).last().unwrap_or(standing);

    let ticks =
        |seconds: f64| (seconds * profile.tick_rate()).round().min(f64::from(MAX_TICKS)) as u32;
    let has_boosts = moves.jump.air_jumps > 0 || moves.dash.is_some();
    let longest_delay =
        if has_boosts { ticks(3.0 * profile.jump_speed() / profile.gravity()) } else { 0 };
    let widest = |motor, coyote: u32| {
        let mut widest = vec![None; rises.len()];
        for wait in moments(coyote) {
            for delay in moments(longest_delay) {
                fly(profile, motor, wait, delay, rises, &mut widest);
            }
        }
        widest
    };
    let coyote = moves.jump.coyote_ticks.into();
    let columns = [
        widest(standing, 0),
        widest(standing, coyote),
        widest(running, 0),
        widest(running, coyote),
    ];
    let row = |(index, &rise): (usize, &f64)| {
        let [standing, standing_with_coyote, running, running_with_coyote] =
            columns.each_ref().map(|column| column[index]);
        WidestGap { rise, standing, standing_with_coyote, running, running_with_coyote }
    };
    rises.iter().enumerate().map(row).collect()
}

/// The ticks from 0 to `last`, or an even choice of them that has both ends.
fn moments(last: u32) -> impl Iterator<Item = u32> {
    let count = last.min(MAX_MOMENTS);
    (0..=count).map(move |index| index * last / count.max(1))
}

/// Leaves the edge, jumps after `wait` ticks, and boosts after each `delay` ticks of falling.
fn fly(
    profile: &Profile,
    mut motor: Motor,
    wait: u32,
    delay: u32,
    rises: &[f64],
    widest: &mut [Option<f64>],
) {
    let moves = Moveset::of(profile);
    let lowest = rises.iter().copied().fold(0.0, f64::min);
    let mut dashes = moves.dash.map_or(0, |dash| dash.air_dashes);
    // The body's back is at the near edge, so its front is a width out already.
    let (mut front, mut height, mut falling) = (profile.body_size().x, 0.0, 0);
    for tick in 0..MAX_TICKS {
        let is_falling =
            tick > wait && motor.up_speed() <= 0.0 && motor.activity() != Activity::Dashing;
        falling = if is_falling { falling + 1 } else { 0 };
        let can_jump = motor.air_jumps_used() < moves.jump.air_jumps;
        let mut input =
            Input::RIGHT.with(Input::JUMP, tick >= wait && !(can_jump && falling == delay + 1));
        if !can_jump
            && dashes > 0
            && falling > delay
            && motor.plan(profile, input | Input::DASH).fall() == 0.0
        {
            (input, dashes) = (input | Input::DASH, dashes - 1);
        }
        let plan = motor.plan(profile, input);
        // A tick rises, then moves sideways, then falls.
        (front, height) = (front + plan.side(), height + plan.rise());
        for (_, widest) in rises
            .iter()
            .zip(&mut *widest)
            .filter(|(rise, _)| height + HEIGHT_TOLERANCE_PX >= **rise)
        {
            *widest = Some(widest.map_or(front, |widest| widest.max(front)));
        }
        height -= plan.fall();
        motor.resolve(profile, &plan, &Contacts::default());
        if is_falling && !can_jump && height + HEIGHT_TOLERANCE_PX < lowest {
            return;
        }
    }
}
