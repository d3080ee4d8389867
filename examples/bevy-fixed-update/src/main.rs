//! The controller in Bevy's fixed schedule. Run it with `cargo xtask examples bevy-fixed-update`.
//!
//! It opens no window: it plays the same run at three frame rates and prints where each lands.
//! In a game, add `MovementPlugin` beside `DefaultPlugins` and set `Controls` from the keyboard.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use hangtime::{Character, Event, Input, Preset, Profile, Tile, Vec2, World, WorldBuilder};

#[derive(Resource, Clone)]
struct Stage {
    profile: Profile,
    world: World,
}

/// The last two ticks, to draw between.
#[derive(Component)]
#[require(Controls, Transform)]
struct Body {
    now: Character,
    before: Character,
}

/// What a player or an AI holds.
#[derive(Component, Default)]
struct Controls(Input);

/// Triggered on a body for each of its events, for sound and animation.
#[derive(EntityEvent)]
struct Moved {
    entity: Entity,
    event: Event,
}

struct MovementPlugin(Stage);

impl Plugin for MovementPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(self.0.profile.tick_rate()))
            .insert_resource(self.0.clone())
            .add_systems(FixedUpdate, step)
            .add_systems(Update, place_sprites);
    }
}

fn step(stage: Res<Stage>, bodies: Query<(Entity, &mut Body, &Controls)>, mut commands: Commands) {
    for (entity, mut body, controls) in bodies {
        body.before = body.now;
        for event in body.now.step(&stage.profile, &stage.world, controls.0).iter() {
            commands.trigger(Moved { entity, event });
        }
    }
}

fn place_sprites(time: Res<Time<Fixed>>, bodies: Query<(&Body, &mut Transform)>) {
    for (body, mut transform) in bodies {
        let (from, to) = (body.before.rect().centre(), body.now.rect().centre());
        let centre = from + (to - from) * time.overstep_fraction_f64();
        // Levels have y down, and Bevy has y up.
        transform.translation.x = centre.x as f32;
        transform.translation.y = -centre.y as f32;
    }
}

/// Stands in for the keyboard: runs right, and jumps after half a second.
fn play(bodies: Query<(&Body, &mut Controls)>) {
    for (body, mut controls) in bodies {
        controls.0 = Input::RIGHT.with(Input::JUMP, body.now.tick() >= 30);
    }
}

fn report_landing(moved: On<Moved>, bodies: Query<&Body>) -> Result {
    if moved.event == Event::Land {
        let body = bodies.get(moved.entity)?.now;
        println!("  lands on tick {} at x = {}", body.tick(), body.position().x);
    }
    Ok(())
}

fn main() -> Result {
    let tile_size = Vec2::new(16.0, 16.0);
    let mut builder = WorldBuilder::new(40, 10, tile_size)?;
    for column in 0..40 {
        builder.place(column, 9, Tile::SOLID);
    }
    let profile = Preset::Balanced.settings(tile_size).compile()?;
    let stage = Stage { profile, world: builder.build()? };
    let player = Character::new(&stage.profile, &stage.world, Vec2::new(24.0, 144.0));

    for frame_rate in [30, 60, 144] {
        println!("At {frame_rate} frames a second");
        let mut app = App::new();
        app.add_plugins((TimePlugin, MovementPlugin(stage.clone())))
            .insert_resource(TimeUpdateStrategy::ManualDuration(
                Duration::from_secs(1) / frame_rate,
            ))
            .add_systems(FixedPreUpdate, play)
            .add_observer(report_landing);
        app.world_mut().spawn(Body { now: player, before: player });
        (0..2 * frame_rate).for_each(|_| app.update());
    }
    Ok(())
}
