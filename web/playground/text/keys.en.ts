/** Each profile key's label, and a line on how it feels. */
export const keysEn = {
  "jump.height": ["Height", "The highest ledge that a full jump mounts."],
  "jump.time_to_apex": ["Time to the top", "Shorter is snappy, longer is dreamy."],
  "jump.airtime": ["Airtime", "From take-off back to the same height: the time there is to steer."],
  "jump.distance": ["Distance", "How far a full jump carries at top speed."],
  "jump.speed": ["Take-off speed", "The kick at the start of a jump."],
  "jump.gravity": ["Gravity", "The pull while rising. More makes a low, urgent jump."],
  "jump.running_height": [
    "Height at a run",
    "A run-up makes the jump this high. Off is the same as standing.",
  ],
  "jump.spring_boost": ["Spring, with jump held", "Holding jump on a spring multiplies its throw."],
  "jump.fall_multiplier": [
    "Fall gravity",
    "Falling faster than rising feels weighty. Try 1.5 to 2.",
  ],
  "jump.max_fall_speed": ["Fastest fall", "Lower makes long drops easy to steer."],

  "run.speed": ["Top speed", "Sets the pace of the game, and the length of every jump."],
  "run.time_to_speed": ["Time to top speed", "0 is instant. Over 0.3 s feels heavy."],
  "run.time_to_stop": ["Time to stop", "0 stops dead. Longer slides."],
  "run.acceleration": [
    "Acceleration",
    "The speed gained each second, in place of a time to top speed.",
  ],
  "run.deceleration": ["Deceleration", "The speed lost each second, in place of a time to stop."],
  "run.turn_acceleration": [
    "Turning",
    "Higher turns on the spot, lower skids. Off is the usual acceleration.",
  ],
  "run.air_speed": [
    "Top speed, in the air",
    "Higher makes every jump longer. Off is the same as on the ground.",
  ],
  "run.air_time_to_speed": [
    "Time to speed, in the air",
    "Longer commits you to a jump. Off is the same as on the ground.",
  ],
  "run.air_time_to_stop": [
    "Time to stop, in the air",
    "Longer keeps your momentum. Off is the same as on the ground.",
  ],
  "run.air_acceleration": [
    "Acceleration, in the air",
    "In place of a time to speed. At 0 a jump cannot be steered.",
  ],
  "run.air_deceleration": [
    "Deceleration, in the air",
    "In place of a time to stop. At 0 a jump keeps all its momentum.",
  ],
  "run.air_turn_acceleration": [
    "Turning, in the air",
    "Higher lets you take a jump back. Off is the same as on the ground.",
  ],
  "run.friction": [
    "Friction",
    "The share of speed kept each frame, in place of a time to stop. Near 1 is ice.",
  ],
  "run.air_friction": [
    "Air friction",
    "The share of speed kept each frame in the air. Near 1 glides on.",
  ],
  "run.friction_rate": [
    "Friction's frame rate",
    "The rate at which the frictions were tuned, so that the slide stays the same.",
  ],
  "run.friction_mode": [
    "Friction acts",
    "Always also drags against the run, for a soft top speed.",
  ],
  "run.stop_speed": ["Stop below", "Cuts off the slow creep at the end of a slide."],

  "jump.min_height": [
    "Tap height",
    "A tap hops this high. Holding gives anything up to the full jump.",
  ],
  "jump.release_speed": [
    "Release: cap the speed",
    "Letting go caps the rise. 0 drops like a stone.",
  ],
  "jump.release_scale": [
    "Release: scale the speed",
    "Letting go keeps this share of the rise. Lower cuts more sharply.",
  ],
  "jump.release_mode": [
    "Releases that scale the speed",
    "Many scripts slow the jump again each time the button is let go.",
  ],
  "jump.release_gravity": [
    "Release: add gravity",
    "Letting go pulls harder until the top, for a smooth short hop.",
  ],
  "jump.hold_time": [
    "Hold",
    "Keeps the take-off speed while the button is down, like a small rocket.",
  ],
  "jump.hang_speed": [
    "Hang at the top",
    "Below this speed the jump lingers, which gives time to aim.",
  ],
  "jump.hang_gravity": ["Gravity in the hang", "Lower floats for longer."],

  "jump.coyote_time": [
    "Coyote time",
    "A jump still works just after the ledge. 0.1 s feels fair and goes unnoticed.",
  ],
  "jump.buffer_time": [
    "Jump buffer",
    "A press just before landing is remembered, so none feels lost.",
  ],
  "jump.ledge_snap": ["Ledge snap", "Lifts the feet onto a ledge that they would barely miss."],
  "jump.trigger": ["A jump starts", "Jumping while the button is held gives a bunny hop."],
  "jump.delay": ["Wind-up", "The wait between a press and take-off. Even a little feels heavy."],
  "jump.corner_correction": [
    "Corner correction",
    "Nudges the head round a corner that it would barely hit.",
  ],

  "jump.air_jumps": ["Air jumps", "1 is a double jump: a second chance at every gap."],
  "jump.air_jump_height": [
    "Air jump height",
    "Lower makes it a correction more than a climb. Off is a full jump.",
  ],
  "jump.air_jump_mode": [
    "An air jump",
    "Replacing the speed is predictable. Adding to it rewards timing.",
  ],
  "jump.air_jump_boost": [
    "Air jump boost",
    "Multiplies the sideways speed, for a lunge in mid-air.",
  ],
  "wall.slide_speed": ["Wall slide", "Pushing into a wall slows the fall to this. Lower clings."],
  "wall.jump_height": ["Wall jump", "How high a kick off a wall rises."],
  "wall.push_speed": ["Push from the wall", "More throws you wide. Off is the run speed."],
  "wall.lock_time": [
    "Steering lock",
    "Ignores steering after the kick. Longer stops one wall being climbed.",
  ],
  "wall.coyote_time": [
    "Coyote time on walls",
    "A wall jump still works just after you steer away.",
  ],
  "dash.speed": ["Dash", "A sideways burst that ignores gravity. Three times the run feels sharp."],
  "dash.time": ["Dash time", "Short is a blink, long is a charge."],
  "dash.cooldown": ["Dash cooldown", "The wait between dashes. Longer makes each one count."],
  "dash.air_dashes": [
    "Air dashes",
    "How many can start before landing. Each one widens every gap.",
  ],
  "dash.jump_carry": ["Dash jump", "At 1, a jump out of a dash keeps all of its speed."],
  "climb.speed": ["Ladder speed", "About half the run speed feels like climbing."],
  "climb.through_floor": [
    "Ladders through floors",
    "A ladder leads through a floor up to this thick.",
  ],
  "crouch.height": ["Crouch height", "Holding down ducks to this, under low ceilings."],
  "crouch.speed": ["Crouch speed", "Slow is a crawl. Off is half the run speed."],

  "body.width": ["Body width", "A little under a tile slips into gaps easily."],
  "body.height": ["Body height", "A little under a whole number of tiles clears corridors."],
  "ground.max_slope": ["Steepest slope", "Anything steeper is slid down."],
  "ground.slope_speed": [
    "Speed on slopes",
    "Most engines are slower on a slope than on the level.",
  ],
  "ground.step_up": ["Step up", "Lips this low are walked over, with no stumble."],
  "ground.step_down": [
    "Step down",
    "Feet stay planted over drops this small. Off is the same as step up.",
  ],
  "jump.platform_inheritance": ["Keep a platform's speed", "At 1, a moving platform flings you."],
  "jump.slope_inheritance": [
    "Keep a slope's lift",
    "At 1, running uphill launches you like a ramp.",
  ],

  tick_rate: ["Tick rate", "Steps a second. Higher answers sooner; timers round to whole ticks."],
  integrator: [
    "Integrator",
    "Exact is the same at any rate. The others copy a hand-written game loop.",
  ],
} satisfies Record<string, [label: string, feel: string]>;

export type KeyName = keyof typeof keysEn;
