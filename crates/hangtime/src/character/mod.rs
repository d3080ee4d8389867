//! A motor joined to a world: one tick of the whole controller.

mod corner;
mod hatch;
mod ledge;
mod ride;
mod save;
mod shortcut;
mod travel;

use crate::motor::Intent;
use crate::world::check_point;
use crate::world::lattice::{Bounds, FAR, Units, to_units};
use crate::world::piece::Kinds;
use crate::world::scene::Scene;
use crate::{
    Commands, Contacts, Event, Events, Input, Motor, Profile, Rect, Vec2, World, WorldView,
};
use travel::Mover;

/// A body that runs and jumps in a [`World`].
///
/// This is all of the state, and it is `Copy`: a rollback is an assignment. Stepping neither
/// allocates nor panics, and gives the same bits on every target.
///
/// ```
/// use hangtime::{Character, Event, Input, Preset, Tile, Vec2, WorldBuilder};
///
/// let tile_size = Vec2::new(16.0, 16.0);
/// let mut builder = WorldBuilder::new(40, 10, tile_size)?;
/// for column in 0..40 {
///     builder.place(column, 9, Tile::SOLID);
/// }
/// let world = builder.build()?;
/// let profile = Preset::Balanced.settings(tile_size).compile()?;
///
/// let mut player = Character::new(&profile, &world, Vec2::new(24.0, 144.0));
/// let events = player.step(&profile, &world, Input::RIGHT | Input::JUMP);
/// assert!(events.contains(Event::Jump) && player.position().y < 144.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Character {
    motor: Motor,
    /// The middle of the feet.
    x: Units,
    y: Units,
    /// What rounding to the lattice has left over, to the right and upward.
    remainder: [f32; 2],
    tick: u64,
    half_width: u32,
    standing_height: u32,
    height: u32,
    is_hurt: bool,
    is_crushed: bool,
}

impl Character {
    /// A body at rest on tick 0, with the middle of its feet at `position`.
    ///
    /// It ignores any solid that it starts inside. [`Level::spawn`](crate::Level::spawn) finds a
    /// free place.
    pub fn new(profile: &Profile, world: &World, position: Vec2) -> Self {
        Self::new_at_tick(profile, world, position, 0)
    }

    /// As [`new`](Self::new), for a body that joins a world whose platforms are already moving.
    pub fn new_at_tick(profile: &Profile, world: &World, position: Vec2, tick: u64) -> Self {
        Self::new_in(profile, world.view(), position, tick)
    }

    /// As [`new_at_tick`](Self::new_at_tick), in a world that the game has changed.
    pub fn new_in(profile: &Profile, view: WorldView, position: Vec2, tick: u64) -> Self {
        let (half_width, height) = lattice_size(profile.body_size);
        let mut character = Self {
            x: to_units(position.x),
            y: to_units(position.y),
            tick,
            half_width,
            standing_height: height,
            height,
            ..Self::BLANK
        };
        character.settle(profile, scene_at(profile, view, tick));
        character
    }

    /// Finds what a body touches where it has just been put.
    fn settle(&mut self, profile: &Profile, scene: Scene) {
        let body = self.bounds();
        let mut mover = Mover::new(profile, scene, body, [0.0; 2]);
        mover.find_ground(0, false);
        let contacts = self.contacts(&mover);
        self.motor.touch(profile, &contacts, &mut Events::default());
        self.sense_harm(&scene, body, false, &mut Events::default());
    }

    const BLANK: Self = Self {
        motor: Motor::new(),
        x: 0,
        y: 0,
        remainder: [0.0; 2],
        tick: 0,
        half_width: 1,
        standing_height: 1,
        height: 1,
        is_hurt: false,
        is_crushed: false,
    };

    /// Plays one tick.
    pub fn step(&mut self, profile: &Profile, world: &World, input: Input) -> Events {
        self.play(profile, world, input, None)
    }

    /// Plays one tick, with the game's own commands.
    pub fn step_with(
        &mut self,
        profile: &Profile,
        world: &World,
        input: Input,
        commands: &Commands,
    ) -> Events {
        self.play(profile, world, input, Some(commands))
    }

    /// Plays one tick in a world that the game has changed.
    pub fn step_in(
        &mut self,
        profile: &Profile,
        view: WorldView,
        input: Input,
        commands: &Commands,
    ) -> Events {
        let intent = self.begin_tick(profile, input, Some(commands));
        let shortcut =
            view.moved.is_empty().then(|| self.take_shortcut(profile, view.world, &intent));
        shortcut.flatten().unwrap_or_else(|| self.follow(profile, view, intent))
    }

    /// The motor plans, the body moves, and the motor hears what it touched.
    #[inline(always)]
    fn play(
        &mut self,
        profile: &Profile,
        world: &World,
        input: Input,
        commands: Option<&Commands>,
    ) -> Events {
        let intent = self.begin_tick(profile, input, commands);
        self.take_shortcut(profile, world, &intent)
            .unwrap_or_else(|| self.follow(profile, world.view(), intent))
    }

    #[inline(always)]
    fn begin_tick(
        &mut self,
        profile: &Profile,
        input: Input,
        commands: Option<&Commands>,
    ) -> Intent {
        let intent = self.motor.begin_tick(profile, input, commands);
        self.fit_height(profile);
        self.tick = self.tick.wrapping_add(1);
        intent
    }

    /// The full move: platforms first, and then the body.
    #[inline(never)]
    fn follow(&mut self, profile: &Profile, view: WorldView, intent: Intent) -> Events {
        let (scene, start) = (scene_at(profile, view, self.tick), self.bounds());
        let mut mover = Mover::new(profile, scene, start, self.remainder);
        let is_squeezed = scene.has_platforms() && {
            let before =
                Scene { moved_ticks: 0, ..scene_at(profile, view, self.tick.wrapping_sub(1)) };
            mover.meet_platforms(&before, self.motor.is_grounded() || intent.drops)
        };
        mover.travel(&intent, &self.motor);

        self.x = mover.body.centre_x().clamp(-FAR, FAR);
        self.y = mover.body.bottom.clamp(-FAR, FAR);
        self.remainder = mover.remainder;
        let contacts = self.contacts(&mover);
        let mut events = intent.events;
        self.motor.touch(profile, &contacts, &mut events);
        events.add_if(mover.cut_corner, Event::Corner);
        events.add_if(mover.passed_hatch, Event::Hatch);
        self.sense_harm(&scene, start, is_squeezed, &mut events);
        events
    }

    #[inline]
    fn fit_height(&mut self, profile: &Profile) {
        self.height = match profile.crouch_height {
            _ if !self.motor.is_crouching() => self.standing_height,
            Some(height) => self.height.min(height as u32),
            None => self.height,
        };
    }

    #[inline(always)]
    fn contacts(&self, mover: &Mover) -> Contacts {
        let (scene, body) = (&mover.scene, mover.body);
        let can_climb = mover.profile.climb_speed.is_some();
        let upright = Bounds { top: body.bottom - Units::from(self.standing_height), ..body };
        Contacts {
            ground: mover.support.map(|support| mover.ground(&support, self.tick)),
            ceiling: mover.ceiling,
            wall: mover.wall,
            smooth_wall: mover.is_wall_smooth,
            ladder: can_climb && scene.overlaps(body, Kinds::LADDER),
            ladder_below: can_climb && mover.has_ladder_below(),
            cramped: self.motor.is_crouching() && scene.overlaps(upright, Kinds::SOLID),
        }
    }

    #[inline(always)]
    fn sense_harm(&mut self, scene: &Scene, start: Bounds, is_squeezed: bool, events: &mut Events) {
        let body = self.bounds();
        let is_hurt = scene.has(Kinds::HAZARD) && scene.passes(start, body, Kinds::HAZARD);
        // A thin, fast platform can pass right through a squeezed body and leave no overlap.
        let is_crushed = is_squeezed || scene.overlaps_solid_platform(body);
        events.add_if(is_hurt && !self.is_hurt, Event::Hurt);
        events.add_if(is_crushed && !self.is_crushed, Event::Crush);
        (self.is_hurt, self.is_crushed) = (is_hurt, is_crushed);
    }

    /// Changes the standing size about the middle of the feet. Returns false, and changes
    /// nothing, if the body would not fit there or a side is not from 0.001 to 4,000 px.
    pub fn resize(&mut self, profile: &Profile, world: &World, size: Vec2) -> bool {
        self.resize_in(profile, world.view(), size)
    }

    /// As [`resize`](Self::resize), in a world that the game has changed.
    pub fn resize_in(&mut self, profile: &Profile, view: WorldView, size: Vec2) -> bool {
        let (half_width, height) = lattice_size(size);
        let resized = Self { half_width, standing_height: height, height, ..*self };
        let fits = [size.x, size.y].iter().all(|side| crate::profile::BODY_SIZES.contains(side))
            && !scene_at(profile, view, self.tick).overlaps(resized.bounds(), Kinds::SOLID);
        if fits {
            *self = resized;
        }
        fits
    }

    /// Puts the middle of the feet at `position`, and keeps the speed, the timers and the moves
    /// that are left. Returns false, and changes nothing, if the body would not fit there.
    pub fn teleport<'w>(
        &mut self,
        profile: &Profile,
        world: impl Into<WorldView<'w>>,
        position: Vec2,
    ) -> bool {
        let (x, y) = (to_units(position.x), to_units(position.y));
        let (moved, scene) =
            (Self { x, y, remainder: [0.0; 2], ..*self }, scene_at(profile, world, self.tick));
        let fits = check_point(position).is_ok() && !scene.overlaps(moved.bounds(), Kinds::SOLID);
        if fits {
            *self = moved;
            self.settle(profile, scene);
        }
        fits
    }

    /// The index of the moving platform that the feet are on. The world's own come first, and
    /// then those that the game moves.
    pub fn platform<'w>(
        &self,
        profile: &Profile,
        world: impl Into<WorldView<'w>>,
    ) -> Option<usize> {
        let ground = scene_at(profile, world, self.tick).footing(self.bounds());
        Some(ground.filter(|_| self.is_grounded())?.platform? as usize)
    }

    /// The middle of the feet, in px with y down.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.bounds().feet()
    }

    /// The velocity in px/s with y down. On the ground it is level, and relative to the ground.
    #[inline]
    pub fn velocity(&self) -> Vec2 {
        // Adding to zero turns a negative zero into a plain one.
        Vec2::new(0.0 + self.motor.side_speed(), 0.0 - self.motor.up_speed())
    }

    /// The collision box.
    pub fn rect(&self) -> Rect {
        self.bounds().into()
    }

    /// Whether the body shares more than an edge with `area`.
    #[inline]
    pub fn overlaps(&self, area: Rect) -> bool {
        self.bounds().overlaps(area.into())
    }

    /// Whether the feet are on walkable ground.
    #[inline]
    pub fn is_grounded(&self) -> bool {
        self.motor.is_grounded()
    }

    /// Whether the body is in a hazard, or passed through one on the last tick.
    pub fn is_hurt(&self) -> bool {
        self.is_hurt
    }

    /// Whether a moving platform squeezed the body on the last tick, or still overlaps it.
    pub fn is_crushed(&self) -> bool {
        self.is_crushed
    }

    /// The rest of the state: the activity, the facing and the contacts.
    #[inline]
    pub fn motor(&self) -> &Motor {
        &self.motor
    }

    /// The number of ticks played, which is also the clock of the moving platforms.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        let (half_width, height) = (Units::from(self.half_width), Units::from(self.height));
        Bounds {
            left: self.x - half_width,
            top: self.y - height,
            right: self.x + half_width,
            bottom: self.y,
        }
    }
}

/// Half the width, so that the body is the same on both sides of its position, and the height.
fn lattice_size(size: Vec2) -> (u32, u32) {
    (to_units(size.x / 2.0) as u32, to_units(size.y) as u32)
}

/// The standing box of this profile's body, with its feet at the origin.
pub(crate) fn body_at_origin(profile: &Profile) -> Bounds {
    let (half_width, height) = lattice_size(profile.body_size);
    Character { half_width, height, ..Character::BLANK }.bounds()
}

#[inline]
pub(crate) fn scene_at<'w>(
    profile: &Profile,
    world: impl Into<WorldView<'w>>,
    tick: u64,
) -> Scene<'w> {
    let WorldView { world, off, moved } = world.into();
    let ladder_tops = if profile.climb_speed.is_some() { Kinds::LADDER_TOP } else { Kinds::NONE };
    Scene {
        world,
        off,
        moved,
        moved_ticks: 1,
        seconds: if world.platforms().is_empty() { 0.0 } else { tick as f64 / profile.tick_rate() },
        floors: Kinds::SOLID.with(Kinds::ONE_WAY).with(ladder_tops),
        max_gradient: profile.max_gradient,
        ignored_platform: None,
    }
}
