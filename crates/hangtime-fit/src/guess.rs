//! First guesses in closed form, read off the steps between ticks.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{Input, Settings};

use crate::FitError;
use crate::evidence::{Evidence, Tick};
use crate::statistics::{median, quantile};

/// What the recordings show at a glance, in units and seconds.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub tick_rate: f64,
    /// The mean speed over a jump's first tick.
    pub launch_speed: f64,
    /// The height of the higher jumps.
    pub height: f64,
    /// The height of the lowest ones.
    pub tap_height: f64,
    pub gravity: f64,
    /// Gravity on the way up with the button let go.
    pub released_gravity: f64,
    pub cut: Option<Cut>,
    pub fall_gravity: f64,
    pub max_fall_speed: Option<f64>,
    pub hold_time: f64,
    pub hang: Option<Hang>,
    pub air_jump: Option<AirJump>,
    pub run_speed: f64,
    pub ground: Grip,
    pub air: Grip,
    /// The speed on the first tick of a dash, if the button was ever pressed.
    pub dash_speed: Option<f64>,
    pub touches_walls: bool,
}

/// The upward speed on the ticks before and after letting go, where that slowed a jump.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub before: f64,
    pub after: f64,
}

/// What a press in mid-air does, where one was seen to do anything.
#[derive(Clone, Copy, Debug)]
pub struct AirJump {
    /// The upward speed on the next tick.
    pub speed: f64,
    /// How much more that is than on the tick before.
    pub gain: f64,
}

/// Weaker gravity around the top of a jump.
#[derive(Clone, Copy, Debug)]
pub struct Hang {
    /// The highest speed at which it was seen.
    pub speed: f64,
    pub gravity_share: f64,
}

/// How the sideways speed changes. A change that is instant, or never seen, has no value.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub acceleration: Option<f64>,
    pub deceleration: Option<f64>,
    /// The same slowing down, as the share of speed that is kept each 60th of a second.
    pub friction: Option<f64>,
}

/// Two ticks in a row in free air.
struct Flying {
    /// The upward speed over the first, which is what picks the gravity of a stepped game.
    speed: f64,
    /// How fast that speed falls.
    gravity: f64,
    is_jump_held: bool,
}

impl Guess {
    pub fn from(evidence: &Evidence) -> Result<Self, FitError> {
        let rate = evidence.tick_rate;
        let jumps = jumps(evidence);
        let launch_speed =
            median(jumps.iter().map(|rise| -rise[0].step.y * rate)).ok_or(FitError::NoJump)?;
        let heights = jumps.iter().map(|rise| -rise.iter().map(|tick| tick.step.y).sum::<f64>());
        let height = quantile(heights.clone(), 0.8).ok_or(FitError::NoJump)?;

        // Below this, a change of speed is rounding.
        let faint = evidence.precision.step() * rate * rate;
        let flying = flying(evidence);
        let gravity_where = |test: &dyn Fn(&Flying) -> bool| {
            median(flying.iter().filter(|it| it.gravity > faint && test(it)).map(|it| it.gravity))
        };
        let parabola = launch_speed * launch_speed / (2.0 * height);
        let gravity = gravity_where(&|it| it.is_jump_held && it.speed > launch_speed / 2.0);
        let gravity = gravity.filter(|_| faint < parabola / 2.0).unwrap_or(parabola);
        // A hang, and the tick that reaches the fall cap, both show less than the whole of it.
        let falling = flying.iter().filter(|it| it.speed < 0.0 && it.gravity > faint);
        let fall_gravity = quantile(falling.map(|it| it.gravity), 0.8).unwrap_or(gravity);
        let released_gravity =
            gravity_where(&|it| !it.is_jump_held && it.speed > launch_speed / 3.0)
                .unwrap_or(gravity);
        let share_of_usual = |it: &Flying| match it {
            _ if it.speed <= 0.0 => it.gravity / fall_gravity,
            Flying { is_jump_held: true, .. } => it.gravity / gravity,
            _ => it.gravity / released_gravity,
        };
        let is_slow = |it: &&Flying| it.speed.abs() < launch_speed / 2.0 && it.gravity > faint;
        let hanging: Vec<_> = flying
            .iter()
            .filter(is_slow)
            .filter(|it| share_of_usual(it) < 0.95 - faint / gravity)
            .collect();
        let hang = quantile(hanging.iter().map(|it| it.speed.abs()), 1.0)
            .zip(median(hanging.iter().map(|it| share_of_usual(it))));

        let capped = flying.iter().filter(|it| it.speed < 0.0 && it.gravity.abs() <= faint);
        let fastest_fall =
            quantile(stretches(evidence).flatten().map(|tick| tick.step.y * rate), 1.0);
        let ticks_held = jumps.iter().map(|rise| {
            let is_kept =
                |tick: &&Tick| (tick.step.y - rise[0].step.y).abs() <= evidence.precision.step();
            rise.iter().take_while(is_kept).count() as f64
        });

        Ok(Self {
            tick_rate: rate,
            launch_speed,
            height,
            tap_height: quantile(heights, 0.03).unwrap_or(height),
            gravity,
            released_gravity,
            cut: cut(&jumps, gravity, rate),
            fall_gravity,
            max_fall_speed: median(capped.map(|it| -it.speed)).or(fastest_fall),
            hold_time: quantile(ticks_held, 0.9).unwrap_or(0.0) / rate,
            hang: hang.map(|(speed, gravity_share)| Hang { speed, gravity_share }),
            air_jump: air_jump(evidence),
            run_speed: run_speed(evidence).ok_or(FitError::NoRunning)?,
            ground: Grip::of(evidence, true),
            air: Grip::of(evidence, false),
            dash_speed: dash_speed(evidence),
            touches_walls: stretches(evidence).flatten().any(|tick| tick.touch.wall.is_some()),
        })
    }

    /// A plain jump, and running with every rate that was seen.
    ///
    /// The air's rates are stated even if they are the ground's. Otherwise they would follow the
    /// ground's, and neither could be found without upsetting the other.
    pub fn settings(&self) -> Settings {
        let mut run = RunSettings::new().speed(self.run_speed);
        (run.acceleration, run.deceleration) = (self.ground.acceleration, self.ground.deceleration);
        (run.air_acceleration, run.air_deceleration) =
            (self.air.acceleration, self.air.deceleration);
        Settings::new()
            .tick_rate(self.tick_rate)
            .body(BodySettings::new().width(1.0).height(1.0))
            .jump(JumpSettings::new().speed(self.launch_speed).gravity(self.gravity))
            .run(run)
    }
}

fn stretches(evidence: &Evidence) -> impl Iterator<Item = &[Tick]> {
    evidence.runs.iter().flat_map(|run| run.used().map(|stretch| &run.ticks[stretch.ticks.clone()]))
}

/// The rising ticks of each jump from the ground.
fn jumps(evidence: &Evidence) -> Vec<&[Tick]> {
    let mut jumps = Vec::new();
    for run in &evidence.runs {
        for start in run.used().flat_map(|stretch| stretch.ticks.clone()) {
            let tick = run.ticks[start];
            if run.is_grounded_before(start)
                && !tick.touch.ground
                && tick.step.y < -evidence.precision.jitter()
            {
                let rising = run.ticks[start..].iter().take_while(|tick| tick.step.y < 0.0);
                jumps.push(&run.ticks[start..start + rising.count()]);
            }
        }
    }
    jumps
}

fn cut(jumps: &[&[Tick]], gravity: f64, rate: f64) -> Option<Cut> {
    let lets_go =
        |[held, free]: &&[Tick; 2]| held.input.holds(Input::JUMP) && !free.input.holds(Input::JUMP);
    let releases = jumps.iter().filter_map(|rise| rise.array_windows().find(lets_go));
    let cuts = releases
        .map(|[held, free]| Cut { before: -held.step.y * rate, after: -free.step.y * rate });
    let mut cuts: Vec<_> =
        cuts.filter(|cut| cut.before - cut.after > 1.5 * gravity / rate).collect();
    cuts.sort_by(|a, b| (a.after / a.before).total_cmp(&(b.after / b.before)));
    cuts.get(cuts.len() / 2).copied()
}

fn flying(evidence: &Evidence) -> Vec<Flying> {
    let rate = evidence.tick_rate;
    let is_free =
        |tick: &Tick| !tick.touch.ground && !tick.touch.ceiling && tick.touch.wall.is_none();
    let holds_jump = |tick: &Tick| tick.input.holds(Input::JUMP);
    // A press or a release changes the pull part of the way through a pair, or under some
    // integrators a tick late. Such a pair would look like a hang.
    let is_steady = |[before, first, second]: &&[Tick; 3]| {
        [first, second].into_iter().all(|it| is_free(it) && holds_jump(it) == holds_jump(before))
    };
    let triples = stretches(evidence).flat_map(|ticks| ticks.array_windows());
    let flying = triples.filter(is_steady).map(|[_, first, second]| Flying {
        speed: -first.step.y * rate,
        gravity: (second.step.y - first.step.y) * rate * rate,
        is_jump_held: holds_jump(first),
    });
    flying.collect()
}

fn air_jump(evidence: &Evidence) -> Option<AirJump> {
    let is_free = |tick: &Tick| !tick.touch.ground && tick.touch.wall.is_none();
    let faint = evidence.precision.step();
    let is_air_jump = |[first, second, third]: &[Tick; 3]| {
        let (pull_before, pull) = (second.step.y - first.step.y, third.step.y - second.step.y);
        let is_pressed = third.input.holds(Input::JUMP) && !second.input.holds(Input::JUMP);
        // A weak air jump early in a rise slows the body down.
        let is_kicked = pull < -faint || (is_pressed && pull > pull_before + faint);
        is_kicked && third.step.y < 0.0 && [first, second, third].into_iter().all(is_free)
    };
    let triples = stretches(evidence).flat_map(|ticks| ticks.array_windows());
    let jumps: Vec<_> = triples.filter(|it| is_air_jump(it)).collect();
    Some(AirJump {
        speed: median(jumps.iter().map(|[.., after]| -after.step.y * evidence.tick_rate))?,
        gain: median(
            jumps
                .iter()
                .map(|[_, before, after]| (before.step.y - after.step.y) * evidence.tick_rate),
        )?,
    })
}

impl Grip {
    fn of(evidence: &Evidence, on_ground: bool) -> Self {
        let (rate, faint) = (evidence.tick_rate, evidence.precision.step());
        let (mut gains, mut losses, mut shares_kept) = (Vec::new(), Vec::new(), Vec::new());
        for [before, first, second] in stretches(evidence).flat_map(|ticks| ticks.array_windows()) {
            let is_here = |tick: &Tick| tick.touch.ground == on_ground && tick.touch.wall.is_none();
            let steering = second.input.axis();
            if ![before, first, second].into_iter().all(is_here) || first.input.axis() != steering {
                continue;
            }
            let (from, to) = (first.step.x, second.step.x);
            if (to - from) * steering > faint {
                gains.push((to - from).abs() * rate * rate);
            } else if steering == 0.0 && from * to > 0.0 && to.abs() > faint {
                losses.push((from.abs() - to.abs()).max(0.0) * rate * rate);
                shares_kept.push(libm::pow(to / from, rate / 60.0).min(1.0));
            }
        }
        Self {
            acceleration: median(gains),
            deceleration: median(losses),
            friction: median(shares_kept),
        }
    }
}

/// The usual speed while steering at a steady pace, or failing that, one of the highest.
fn run_speed(evidence: &Evidence) -> Option<f64> {
    let speed = |tick: &Tick| tick.step.x / tick.input.axis() * evidence.tick_rate;
    let is_running = |tick: &Tick| tick.input.axis() * tick.step.x > 0.0;
    let pairs = stretches(evidence).flat_map(|ticks| ticks.windows(2));
    let running: Vec<_> = pairs.filter(|pair| pair.iter().all(is_running)).collect();
    let steady = running
        .iter()
        .filter(|pair| (pair[1].step.x - pair[0].step.x).abs() <= evidence.precision.step());
    median(steady.map(|pair| speed(&pair[1])))
        .or_else(|| quantile(running.iter().map(|pair| speed(&pair[1])), 0.98))
}

fn dash_speed(evidence: &Evidence) -> Option<f64> {
    let pairs = stretches(evidence).flat_map(|ticks| ticks.windows(2));
    let presses =
        pairs.filter(|pair| !pair[0].input.holds(Input::DASH) && pair[1].input.holds(Input::DASH));
    quantile(presses.map(|pair| pair[1].step.x.abs() * evidence.tick_rate), 0.9)
}
