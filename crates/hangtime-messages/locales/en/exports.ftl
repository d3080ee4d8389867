### Exported scripts: their comments, and warnings about them.

## Notes, warnings and errors

scripts-leave-out = the script leaves out { $features }
scripts-open-game = Open { $file } in a browser to play it, and in an editor to change it.
scripts-godot-rate = Godot's tick rate is a whole number, so the arc will differ a little
scripts-too-tall = the body is { $height } of Unity's units tall; give your sprites' pixels per unit
scripts-scale-chosen = one of Unity's units is taken as { $pixels } px, since at 1 px the body would pass Unity's limit of 100 units a second; give your sprites' pixels per unit
scripts-too-fast = the body moves at up to { $speed } units a second, so the 2D script raises Unity's Max Translation Speed from its default of 100
scripts-scale-range = pixels per unit must be from 0.001 to 1 million
scripts-tile-assumed = its tiles are taken as { $pixels } px; give their size with --tile-size, or with tile_size under [level]
scripts-no-jump = the jump never leaves the ground; raise its speed or lower gravity
scripts-no-plain-jump = no speed gives this jump in a plain loop; raise the tick rate, or use the full style
scripts-no-plain-phaser = Phaser has no plain style; use the full one, or the plain JavaScript game

## Features that a script may leave out

feature-hold = the hold
feature-corner-correction = corner correction
feature-hang = the apex hang
feature-platform-inheritance = platform inheritance
feature-slope-inheritance = slope inheritance
feature-slope-limit = the slope limit
feature-steps = steps
feature-wall-slides = wall slides
feature-wall-jumps = wall jumps
feature-dash = the dash
feature-climbing = climbing
feature-crouching = crouching

## The top of a script

script-title = Platformer movement from `{ $command }`. It is yours to edit.
script-left-out = In the profile, but left out here: { $features }.
script-game-name = Platformer
script-godot-attach = 1. Attach this to a CharacterBody2D that has a { $width } by { $height } px RectangleShape2D.
script-godot-rate = 2. Set Physics Ticks per Second to { $rate } in the project's settings{ $integrator ->
        [exact] { " " }(any rate gives one arc).
       *[other] .
    }
script-godot-keys = 3. Run it: the arrow keys and Space work. Name your own actions in the inspector.
script-js-step = 2. { $rate } times a second:
script-js-move = 3. Move your { $width } by { $height } px box up by `rise`, right by `side`, then down by `fall`.
script-js-contacts = 4. Note what it touches in `contacts`, for the next tick. index.html does all of this.
script-page-title = From `hangtime export js`. Open it from disk: the motor is inlined, without its comments.
script-page-keys = Run with the arrow keys or A and D. Jump with Space, Up or W; hold it to jump higher.
script-phaser-config = 1. In the game's config:
script-phaser-create = 2. In create(), for a physics sprite with a { $width } by { $height } px body and a collider with the level:
script-phaser-update = 3. In update():
script-motor-place = 1. Put this file under Assets, with PlatformerBody2D.cs or PlatformerBody3D.cs.
script-motor-use = 2. Follow the steps at the top of that file. Or call Step from your own collision code: this is plain C#.
script-body-title = Drives a { $component } with PlatformerMotor. From `hangtime export unity`, and yours to edit.
script-body2d-add = 1. Add this and a { $width } by { $height } BoxCollider2D to the player, and tune it under Motor.
script-body3d-add = 1. Add this to the player, and tune it under Motor. It makes the capsule { $width } wide and { $height } high.
script-unity-timestep = 2. Set Project Settings > Time > Fixed Timestep to { $timestep }{ $integrator ->
        [exact] { " " }(any step gives one arc).
       *[other] .
    }
script-unity-seams = Join floor tiles with a CompositeCollider2D, or the player will snag on their seams.

## Values to tune. Each must fit after a line of GDScript.

script-pixel-units = In pixels and seconds. Any of these can be changed while the game runs.
script-motor-units = In units of { $pixels } px, and seconds. Any of these can be changed while the game runs.
script-run-speed = The top running speed.
script-time-to-speed = From rest to top speed. 0 is instant.
script-time-to-stop = From top speed to rest. 0 is instant.
script-air-time-to-speed = From rest to top speed, in the air.
script-air-time-to-stop = From top speed to rest, in the air.
script-friction = Speed kept each 1/60 s. 0 uses the time to stop.
script-air-friction = The same, in the air.
script-stop-speed = Friction stops the body below this.
script-jump-height = How far a full jump rises.
script-time-to-apex = From take-off to the top of the jump.
script-fall-multiplier = Multiplies gravity on the way down.
script-max-fall-speed = The fastest fall. 0 is no limit.
script-min-height = The height of a tap.
script-release-speed = Letting go caps the upward speed at this.
script-release-scale = Letting go multiplies the upward speed.
script-release-gravity = Letting go multiplies gravity by this.
script-hold-time = How long holding jump keeps the take-off speed.
script-hang-speed = Below this speed a jump hangs.
script-hang-gravity = The share of gravity during the hang.
script-coyote-time = How long past a ledge a jump still works.
script-buffer-time = How long a press waits for the ground.
script-air-jumps = Jumps in the air. 1 is a double jump.
script-air-jump-height = How far a jump in the air rises.
script-godot-side-speed = Set this, and not `velocity`, for knockback.
script-reads-input = Reads the player's controls. Turn it off to call Control yourself, every frame.
script-side-on = Moves along x only.

## The code of the full scripts

script-step = Plans a tick, given what the last move touched. `axis` and `wall` are -1 for left.
script-launch = Sets the upward speed, for a spring or knockback. The jump button has no say in it.
script-lean = A stopped body moves a tick late, so it leans on the wall to keep feeling it.
script-strain = Accelerates against friction, in short slices.
script-fly-exact = Follows the true curve, split wherever gravity changes, so any tick rate gives one arc.
script-fly-stepped = One pass of a { $integrator } loop.
script-pull = The gravity that acts now, and the lower speed at which it next changes.
script-next-limit = The next lower speed at which gravity may change.
script-cut = A release waits for three quarters of a tap's height, and then coasts the last quarter.
script-launch-speed = The speed from which whole ticks of gravity rise exactly this far.
script-rounding = Rounding must not move the apex to another tick.
script-along-floor = Moves along the floor, so that a slope costs no speed.
script-control = Steers from -1 to 1. A press that is let go before the next step still counts.
script-control-3d = Steers along the world's x and z. A press that is let go before the next step still counts.
script-js-phase = Of the jump button: "free", "held" or "released".
script-page-room = The room is 32 by 18 units, and a jump is 4 units high.
script-page-sweep = Moves the body along one axis as far as it can, and tells whether it then touches something.
script-godot-margin = The default of 0.08 px would lift the whole jump by that much.
script-godot-slope-limit = Or 45 may count as a wall.
script-godot-snap = Enough to follow 45 degrees downhill, or to finish a fall that ends within the margin.
script-phaser-class = Drives the body on each physics step, so that the display's rate changes nothing.
script-phaser-hit = Arcade's flags also go up for overlaps and outlast a step; a lost speed shows a real hit.
script-phaser-press = Arcade finds a floor only by sinking into it, and leaves the body with that floor's speed.
script-level-enough = A surface steeper than 45 degrees is a wall.
script-speed-limit = Unity's 2D physics would hold the body to 100 units a second.
script-disabled-contact = A one-way platform that is being passed has its contact disabled.
script-floor-move = How far the last floor has moved since the last step. With no friction, it cannot carry the body by itself.
script-fit-capsule = Runs when the component is added. The default step offset and skin suit a capsule 2 units high.
script-interpolate = A CharacterController has no interpolation, so this shows it between its last two steps.
script-heading = The motor runs along the heading. Turning back is a change of speed, not of heading.
script-controller-press = The controller finds a floor only by pushing into it: enough to follow 45 degrees downhill.
script-wall-stop = Sliding along a wall keeps the speed, and running straight into one ends it.
script-note-floor = Notes where the floor is, so that the next step can ride along with it.
script-teleport = Other scripts may move the player by its transform.

## The plain scripts

plain-js-keys = Move with ← and →. Jump with Space.
plain-js-units = Distances are in pixels and times in frames, and y points down. A full jump rises { $height } px.
plain-godot-attach = Attach it to a CharacterBody2D with a { $width } by { $height } px shape. Arrow keys and Space move it.
plain-godot-units = In pixels and seconds, with y down. At { $rate } frames a second, a full jump rises { $height } px.
plain-unity-add = Add it to a player with a { $width } by { $height } BoxCollider2D.
plain-unity-units = In metres and seconds, with y up. At { $rate } physics frames a second, a full jump rises { $height } m.
plain-gravity = How quickly a fall speeds up.
plain-jump-speed = The upward speed at take-off.
plain-max-fall-speed = The fastest fall.
plain-coyote-frames = Frames past a ledge in which a jump still works.
plain-buffer-frames = Frames for which a press waits for the ground.
plain-air-jump-speed = The upward speed of a jump in the air.
plain-acceleration = How quickly running speeds up.
plain-air-acceleration = How quickly steering speeds up in the air.
plain-deceleration = How quickly running slows down.
plain-air-deceleration = How quickly steering slows down in the air.
plain-friction = The share of speed that is kept each frame.
plain-air-friction = The share that is kept each frame in the air.
plain-set-rate = The jump is worked out for this rate.
plain-do-run = Run: speed up while a direction is held, and slow down otherwise.
plain-do-jump = Jump: a press sets the upward speed.
plain-do-release = Letting go makes a lower jump.
plain-do-gravity = Gravity: add to the downward speed on every frame.
plain-js-do-move = Move: sideways first and then up or down, so that a wall does not stop a fall.
plain-godot-do-move = Moves by the velocity, and stops at floors and walls.
plain-js-map = The level. Each "#" is a solid tile: draw your own.
plain-js-player = x and y are the top left corner, and vx and vy the speed.
plain-js-input = The keys that are held. A press of jump is also noted, so that a quick tap is never missed.
plain-js-move = Moves along one axis, in steps too short to skip a tile. On a hit, stops at the tile's edge and returns true.
plain-js-overlaps = Whether the player, at this place, is inside a solid tile or a side of the map. Just touching does not count.
plain-js-loop = Calls update FPS times a second, so that the game runs the same on a fast display and a slow one.
plain-unity-no-friction = Or the player would stick to walls.
plain-unity-floor = Slopes of up to 45 degrees are floors.
plain-unity-on-ground = A contact may outlast the take-off.

## Unity's projectile and gravity

plain-projectile-title = A projectile that throws itself as it appears. From `hangtime export unity --style plain`, and yours to edit.
plain-projectile-add = Add it to a prefab with a { $collider }. Instantiate that where it touches neither the ground nor the thrower.
plain-projectile-speed = The speed of the throw, in m/s.
plain-projectile-angle = { $dimensions ->
        [2] Degrees from the right: 45 is up and to the right, and 135 up and to the left.
       *[other] Degrees above the way that it faces.
    }
plain-projectile-target = Something to hit. If it is set, the speed and the angle are worked out from it.
plain-projectile-time = The seconds that it takes to reach the target. Longer makes a higher arc.
plain-projectile-impulse = An impulse changes the velocity by impulse / mass.
plain-projectile-formula = distance = velocity * time + gravity * time² / 2, solved for the velocity.
plain-projectile-step = Unity adds a whole step of gravity before each move, which the extra fixedDeltaTime makes up for.
plain-projectile-hit = The flight ends at the first thing that it hits.
plain-gravity-title = Gravity for one body, which can be turned or switched off. From `hangtime export unity --style plain`.
plain-gravity-add = Add it to a crate or a ball. PlayerMovement has gravity of its own, so do not use the two together.
plain-gravity-vector = The direction and the strength, in m/s².
plain-gravity-on = With this off, the body floats on at the speed that it has.
plain-gravity-toggle = Call these from your own scripts, or from a button's On Click.
plain-gravity-turn = 90 turns down into right, and 180 turns it upside down.
plain-gravity-replace = This script takes the place of Unity's own gravity.
plain-gravity-force = Force is mass times acceleration, so heavy and light bodies fall alike.

## The recorder for Unity

recorder-title = Records how your own player moves, for `hangtime fit`. It only watches, and needs no other script.
recorder-add = 1. Add this to the player, and play for a minute. Run, stop and turn, and make short and full jumps.
recorder-stop = 2. Stop playing. The Console gives the command that fits a profile to the trace.
recorder-order = It runs before the game's scripts, and so sees the body as the last physics step left it.
recorder-dead-zone = A stick that is tilted less than this is at rest.
recorder-control = What the player's own script reads this frame: steering from -1 to 1, and the jump button.
recorder-row = A row has the place after a step, and the input that was held for that step.
recorder-feet = The feet are measured once, because a collider shifts when its sprite is flipped.
recorder-new-file = Each life gets a file of its own, and none is replaced.
recorder-origin = A transform may be interpolated between steps, and a rigid body's position is not.
