//! Judges each tick of random play, with plain geometry that shares no code with the controller.

use hangtime::settings::JumpTrigger;
use hangtime::{Activity, Commands, Event, Input, Material, Profile, Rect, Shape, World};

use super::random::{Layout, Scenario, Tick};

/// The controller rounds to about a millionth of a pixel, and this geometry does not round.
const SLACK: f64 = 1e-4;

/// Plays a scenario and shows `see` each tick. Panics at the first fault, naming it and the seed.
pub fn watch(seed: u64, ticks: u64, mut see: impl FnMut(&Tick)) {
    let scenario = if seed % 4 == 3 { Scenario::extreme(seed) } else { Scenario::new(seed) };
    let mut watch = Watch::default();
    scenario.play(Layout::default(), ticks, |profile, world, tick| {
        if let Some(fault) = watch.fault(profile, world, tick) {
            let (before, after) = (tick.before.rect(), tick.after.rect());
            let mut near = Vec::new();
            world.blocks_in(grown(union(before, after), 0.01, 0.01), |block| {
                near.push((block.material, block.shape))
            });
            panic!("seed {seed}: {fault}\nfrom {before:?}\nto {after:?}\namong {near:?}\n{tick:?}");
        }
        see(tick);
    });
}

#[derive(Default)]
struct Watch {
    held_jump: bool,
    has_unused_press: bool,
    /// How far gravity has asked the body to fall since it last moved.
    denied_fall: f64,
    /// How often the ground has ended under the body since it last moved.
    ledges: u32,
}

impl Watch {
    fn fault(&mut self, profile: &Profile, world: &World, tick: &Tick) -> Option<&'static str> {
        let Tick { before, after, .. } = tick;
        let around = grown(union(before.rect(), after.rect()), 1.0, 1.0);
        let (mut solids, mut one_ways) = (Vec::new(), Vec::new());
        world.blocks_in(around, |block| match block.material {
            Material::Solid => solids.push(block.shape),
            Material::OneWay => one_ways.push(block.shape),
            _ => {}
        });
        let seconds = after.tick() as f64 / profile.tick_rate();
        let moving = world.platforms().iter().filter(|it| it.material == Material::Solid);
        let moving: Vec<Shape> = moving.map(|platform| platform.rect_at(seconds).into()).collect();
        let is_inside =
            |shapes: &[Shape]| shapes.iter().any(|&it| overlaps(it, after.rect(), SLACK));
        // A platform's push and the body's own move together can go round a thing.
        let is_alone = !world.platforms().iter().any(|platform| platform.range().overlaps(around));
        // So can a nudge round a corner, or a move past its end and a slide back down a slope.
        let drop = after.position().y - before.position().y;
        let may_go_round = |shape: Shape| {
            let slopes = || count_slopes(world, grown(around, drop, 0.0));
            !is_alone
                || tick.events.contains(Event::Corner)
                || passes_hatch(profile, tick, is_alone)
                || (drop > 0.0 && slopes() > shape.is_sloped().into())
        };
        let drops = tick.input.holds(Input::DOWN);

        let faults = [
            (!(after.position().is_finite() && after.velocity().is_finite()), "not a number"),
            (is_inside(&solids), "inside a solid"),
            (is_inside(&moving) && !after.is_crushed(), "inside a platform with no crush"),
            (
                is_in(before.rect(), world)
                    && !is_in(after.rect(), world)
                    && !passes_hatch(profile, tick, is_alone),
                "out of the room",
            ),
            (
                solids.iter().any(|&it| crosses(it, tick) != 0 && !may_go_round(it)),
                "through a solid",
            ),
            (
                !drops && one_ways.iter().any(|&it| sinks(it, tick) && !may_go_round(it)),
                "through a one-way",
            ),
            (is_alone && is_snagged(profile, world, tick, &solids, &one_ways), "snagged"),
            (self.hovers(profile, tick) && is_alone, "stuck in the air"),
            (self.flickers(tick) && is_alone, "the ground flickers"),
            (self.jumps_unasked(profile, tick), "a jump with no press"),
        ];
        faults.into_iter().find(|(is_found, _)| *is_found).map(|(_, fault)| fault)
    }

    fn jumps_unasked(&mut self, profile: &Profile, tick: &Tick) -> bool {
        let is_held = tick.input.holds(Input::JUMP);
        let repeats = profile.settings().jump.trigger == JumpTrigger::Hold;
        self.has_unused_press |=
            is_held && (!self.held_jump || (repeats && tick.before.is_grounded()));
        self.held_jump = is_held;
        tick.events.contains(Event::Jump) && !std::mem::take(&mut self.has_unused_press)
    }

    fn flickers(&mut self, tick: &Tick) -> bool {
        let has_moved = (tick.after.position() - tick.before.position()).length() > SLACK / 10.0;
        // Crouching can free a body that was wedged by its head.
        let has_moved = has_moved || tick.events.contains(Event::Crouch);
        self.ledges =
            if has_moved { 0 } else { self.ledges + u32::from(tick.events.contains(Event::Ledge)) };
        self.ledges > 2
    }

    fn hovers(&mut self, profile: &Profile, tick: &Tick) -> bool {
        let Tick { before, after, commands, events, .. } = tick;
        let falls = [before, after].iter().all(|body| body.motor().activity() == Activity::Falling);
        // A long tick can hold a whole air jump, which a ceiling may stop where it began.
        let is_left_alone = *commands == Commands::NONE && !events.contains(Event::Jump);
        // A body that has climbed out of the room can fall to where positions end.
        let has_room = after.position().y < World::MAX_COORDINATE;
        if falls && before.position() == after.position() && is_left_alone && has_room {
            let speed = libm::fmin(before.velocity().y, after.velocity().y);
            self.denied_fall += speed / profile.tick_rate();
        } else {
            self.denied_fall = 0.0;
        }
        self.denied_fall > 0.01
    }
}

/// Whether the body climbed straight through a floor, no thicker than the profile allows. Only a
/// platform may push it sideways on that tick.
fn passes_hatch(profile: &Profile, tick: &Tick, is_alone: bool) -> bool {
    let moved = tick.after.position() - tick.before.position();
    let thickness = moved.y.abs() - tick.after.rect().height();
    tick.events.contains(Event::Hatch)
        && (moved.x == 0.0 || !is_alone)
        && thickness <= profile.settings().climb.through_floor + SLACK
}

/// Whether a wall was reported with nothing beside the body.
fn is_snagged(
    profile: &Profile,
    world: &World,
    tick: &Tick,
    solids: &[Shape],
    one_ways: &[Shape],
) -> bool {
    let Some(side) = tick.after.motor().wall() else { return false };
    // The wall is met between the rise and the fall, so only a tick at rest shows where that was.
    let is_at_rest = tick.before.position() == tick.after.position()
        && tick.before.is_grounded()
        && tick.after.is_grounded()
        && !tick.events.contains(Event::Land)
        && tick.commands == Commands::NONE;
    let body = tick.after.rect();
    let reach = libm::fmin(0.01, profile.body_size().x) * side.sign();
    let ahead = Rect { left: body.left + reach, right: body.right + reach, ..body };
    let slopes = one_ways.iter().filter(|shape| shape.is_sloped());
    is_at_rest
        && is_in(grown(ahead, 2.0 * SLACK, 0.0), world)
        && !solids.iter().chain(slopes).any(|&shape| overlaps(shape, union(body, ahead), 1e-9))
}

/// 1 if the body went from over this shape to under it without leaving its columns, -1 for the
/// other way, and otherwise 0.
fn crosses(shape: Shape, tick: &Tick) -> i8 {
    let side = |body: Rect| {
        let (top, bottom) = span(shape, body, SLACK)?;
        Some(i8::from(body.top >= bottom - SLACK) - i8::from(body.bottom <= top + SLACK))
    };
    match (side(tick.before.rect()), side(tick.after.rect())) {
        (Some(before), Some(after)) => (after - before) / 2,
        _ => 0,
    }
}

/// Whether the feet went from on or over this shape to under its top.
fn sinks(shape: Shape, tick: &Tick) -> bool {
    let depth = |body: Rect| span(shape, body, SLACK).map(|(top, _)| body.bottom - top);
    depth(tick.before.rect())
        .is_some_and(|depth| depth < -SLACK || (depth == 0.0 && !shape.is_sloped()))
        && depth(tick.after.rect()).is_some_and(|depth| depth > SLACK)
}

fn overlaps(shape: Shape, body: Rect, slack: f64) -> bool {
    span(shape, body, slack)
        .is_some_and(|(top, bottom)| body.bottom > top + slack && body.top < bottom - slack)
}

/// The highest and the lowest y of a shape within the body's columns.
fn span(shape: Shape, body: Rect, slack: f64) -> Option<(f64, f64)> {
    let [top_left, top_right, bottom_right, bottom_left] = shape.corners();
    let (left, right) = (top_left.x, top_right.x);
    let shares = [body.left, body.right]
        .map(|x| if left < right { ((x - left) / (right - left)).clamp(0.0, 1.0) } else { 0.0 });
    let tops = shares.map(|share| top_left.y + (top_right.y - top_left.y) * share);
    let bottoms = shares.map(|share| bottom_left.y + (bottom_right.y - bottom_left.y) * share);
    (body.left < right - slack && body.right > left + slack)
        .then(|| (libm::fmin(tops[0], tops[1]), libm::fmax(bottoms[0], bottoms[1])))
}

fn count_slopes(world: &World, area: Rect) -> usize {
    let mut count = 0;
    world.blocks_in(area, |block| count += usize::from(block.shape.is_sloped()));
    count
}

fn is_in(body: Rect, world: &World) -> bool {
    let room = grown(world.bounds(), SLACK, SLACK);
    union(room, body) == room
}

fn grown(rect: Rect, x: f64, y: f64) -> Rect {
    Rect { left: rect.left - x, top: rect.top - y, right: rect.right + x, bottom: rect.bottom + y }
}

fn union(a: Rect, b: Rect) -> Rect {
    Rect {
        left: libm::fmin(a.left, b.left),
        top: libm::fmin(a.top, b.top),
        right: libm::fmax(a.right, b.right),
        bottom: libm::fmax(a.bottom, b.bottom),
    }
}
