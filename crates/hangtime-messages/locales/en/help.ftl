### The command's help. `crates/hangtime-cli/src/help.rs` says how an entry is found.

## Headings

help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-output = Output
help-heading-the-jump-give-any-two = The jump (give any two)
help-heading-its-shape = Its shape
help-heading-engine = Engine
help-heading-level = Level
help-heading-running-the-game = Running the game
help-heading-profile = Profile
help-heading-checking = Checking
help-heading-the-throw = The throw
help-heading-aiming = Aiming
help-heading-the-air = The air
help-heading-through-a-level = Through a level
help-heading-stopping = Stopping

## Flags that several commands share

help-flag-help = Print help
help-flag-version = Print version
help-about-help = Print this message or the help of the given subcommand(s)
help-flag-json = Print one JSON document instead of text
help-flag-lang = The language of text and errors, and with this flag of JSON too [default: HANGTIME_LANG, else the system's]
help-flag-engine = Solve for this engine's update order, damping and speed cap [default: exact]
help-flag-tick-rate = Physics ticks a second [default: the engine's own, mostly 60]
help-flag-damping = The engine's own damping number, such as Matter's frictionAir [default: the engine's own]
help-flag-substeps = Sub-steps in a tick, for an engine that has them [default: the engine's own]
help-flag-pixels-per-unit = How many of your pixels make one of the engine's units, such as a metre [default: 1]
help-flag-gravity-scale = Gravity as a multiple of the engine's default, in place of --gravity
help-flag-tile-size = The size of a cell in a text or CSV grid, such as 16 or 40x32 [default: 16]
help-flag-force = Replace files that exist, whatever they hold
help-flag-preset = A built-in profile, in place of a file
help-flag-out = The folder to write into; it is made if need be
help-flag-role =
    Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground

    The roles are empty, solid, one_way, slope, ladder, hazard, start, goal, pickup, forbidden and switched. Repeat the flag for several.
help-flag-only-named = Give each role in --role to nothing else, as in --role solid=Walls --only-named
help-flag-start = Where the middle of the feet starts, in the editor's pixels
help-flag-goal = A place to reach, or `right` for the right edge
help-flag-level = One level of a project that has several
help-flag-sides = What the level's sides are: wall, smooth (no wall jumps) or open; or LEFT,RIGHT
help-flag-smooth = Walls that give no wall jump and no wall slide, as in Ice,Glass
help-flag-allow-missing = Read a map even if a tileset or a template that it uses is missing
help-flag-player = The player in a Godot or Unity project: its scene or prefab, or its name
help-flag-file = A Tiled map, an LDtk project, a Godot or Unity scene or project, or a grid [default: the demo level]
help-flag-godot = The Godot 4 editor [default: GODOT4, else godot4 or godot on the PATH]
help-flag-action = The input action of a button, as in jump=leap [default: found by its name]
help-flag-time-limit = The most seconds to spend importing the project, and again playing each level
help-flag-profile = The movement profile [default: hangtime.toml here, or beside or above the level, else the balanced preset]
help-flag-start-tick = Start on this tick of the moving platforms' cycles [default: 0]
help-flag-min-window = Make a finding of any jump on the way to the goal that works on fewer ticks than this
help-flag-effort = Search this many times harder for what is undecided, from 1 to 100 [default: 1]
help-flag-margin = How far the real game may differ from the model: a miss by less is undecided [default: 0]
help-flag-buttons-only = Find only routes that never tilt the stick, for a game that is played with keys
help-flag-jobs = How many levels to check at once. The results are the same [default: one for each core]
help-flag-style = `full` moves as hangtime does, tick for tick; `plain` is the short script of a tutorial

## hangtime

help-about = Platformer movement: solve a jump for your engine, play it, and check what your levels allow
help-note = Exit status: 0 fine, 1 a finding, 2 bad input, 3 undecided.

## hangtime jump

help-about-jump = Turn the jump you want into the speed and gravity that your engine needs
help-note-jump = Plain numbers are pixels and seconds. A value may carry a unit instead: '3 tiles', '40 ticks', '100 ms', '10 px/frame', '0.5 px/frame^2'.
help-flag-jump-height = The height of the apex
help-flag-jump-airtime = The time from take-off to landing on the same level
help-flag-jump-time-to-apex = The time from take-off to the apex
help-flag-jump-speed = The upward speed at take-off
help-flag-jump-impulse = That speed as an impulse on --mass, in the engine's own units
help-flag-jump-gravity = The gravity while rising, of either sign [default: the engine's own, if one other value is given]
help-flag-jump-run-speed = The sideways speed, which gives the jump a length
help-flag-jump-distance = The jump's length: with --run-speed it stands for the airtime, and without, it gives the run speed
help-flag-jump-fall-multiplier = How many times stronger gravity is while falling [default: 1]
help-flag-jump-tile-size = Pixels in a tile, for values such as '3 tiles' [default: 16]
help-flag-jump-mass = The mass of the rigid body, for the impulse [default: 1]
help-flag-jump-plot = Draw the ideal and the stepped arc, as .svg or .png
help-flag-jump-csv = Write the height at each tick as CSV; `-` is standard output

## hangtime init

help-about-init = Write a commented hangtime.toml to start tuning from
help-flag-init-files = Levels whose reading is written too, as settings to correct
help-flag-init-preset = The tuning to start from [default: balanced]
help-flag-init-out = Where to write it; `-` is standard output
help-flag-init-schema = Also write hangtime.schema.json beside it, so that editors complete and check keys
help-flag-init-force = Replace the profile if it exists

## hangtime fit

help-about-fit = Find the profile that moves as your game does, from traces that it recorded
help-flag-fit-traces = CSV files with the columns x, y and input, and a row for each tick
help-flag-fit-body = The size of the collision box, such as 12x14 [default: the columns width and height]
help-flag-fit-tick-rate = Ticks a second, for traces with no column `time` [default: 60]
help-flag-fit-y-up = Read y as growing upward, as it does in Unity
help-flag-fit-out = Write the profile to this file [default: standard output]
help-flag-fit-force = Replace the file if it exists

## hangtime measure

help-about-measure = Run your Godot project, record how its own player moves, and fit a profile to that
help-note-measure = This runs the project's scripts, in a private copy of the project with a private data folder.
help-flag-measure-file = A Godot scene that is a level
help-flag-measure-out = Write the profile to this file [default: standard output]
help-flag-measure-force = Replace the file if it exists

## hangtime play

help-about-play = Play and tune a level in your browser, from one HTML file that works offline
help-flag-play-out = Where to write the page [default: a temporary file]
help-flag-play-no-open = Do not start a browser
help-flag-play-world = Play all the levels of the files as rooms, joined as by `hangtime world`. With no file, it is the demo world
help-flag-play-watch = Serve the page to this computer, and update it whenever the level or the profile is saved
help-flag-play-force = Replace the file even if it is not an earlier playground page

## hangtime level

help-about-level = Show how a level is read: what was taken for what, why, and how to change it
help-flag-level-file = A Tiled map, an LDtk project, a Godot or Unity scene or project, or a grid
help-flag-level-world = Join all the levels of the files into one world, as `hangtime world` does
help-flag-level-plot = Draw the collision as it was read, to an .svg or .png file
help-flag-level-shapes = List all collision as it was read, as polygons

## hangtime run

help-about-run = Play a string of inputs, or a replay, through a level
help-note-run = The buttons are left, right, up, down, jump and dash, and a count alone waits. A run stops early at a goal, a hazard or a fall out of the level. Any outcome exits with status 0.
help-flag-run-file = A Tiled map, an LDtk project, a Godot or Unity scene or project, or a grid
help-flag-run-world = Play through all the levels of the files as rooms, joined as by `hangtime world`. With no file, it is the demo world
help-flag-run-inputs = Steps, each a count of ticks and the buttons held: '30 right; 20 right jump; 10'
help-flag-run-inputs-file = The steps from a file, where a line also ends a step and # starts a comment
help-flag-run-replay = Play a saved replay, with its own level and profile unless others are given
help-flag-run-plot = Draw the path over the level, as .svg or .png
help-flag-run-csv = Write the state at each tick as CSV; `-` is standard output
help-flag-run-save-replay = Save the run with its settings and its hash, for --replay

## hangtime check

help-about-check = Find out what levels allow: the goal, pickups, forbidden places, soft-locks and tight jumps
help-note-check = A place is reachable only with inputs that `hangtime run` plays to it, and unreachable only with a proof. Anything else is undecided. Exit status: 0 fine, 1 a finding, 2 bad input, 3 undecided.
help-flag-check-files = Tiled maps, LDtk projects, Godot or Unity scenes or projects, or grids [default: a built-in demo level]
help-flag-check-only = Stop at the goal's route, or at every verdict, without windows, gaps or suggested heights
help-flag-check-baseline = An earlier profile: list only what the change of tuning broke or opened
help-flag-check-strict = Exit with 3, not 0, for a level with no goal, a guessed start, or no profile of your own
help-flag-check-confirm = Run a Godot project, and play each route with its own player
help-flag-check-verbose = List every place and every jump, with the inputs of each route
help-flag-check-plot = Draw the spots by verdict, the route, its jumps and each failure, as .svg or .png
help-flag-check-tiled = Write the same marks for one level as a new Tiled map
help-flag-check-map = Add every spot and the route's path to the JSON

## hangtime world

help-about-world = Check a whole game: its rooms, keys and unlocks, the order in which it opens, and sequence breaks
help-note-world = Rooms that touch are joined at their edges, and exits lead where leads_to says. Every route starts at the world's start, and `hangtime run --world` plays it. Exit status: 0 fine, 1 a finding, 2 bad input, 3 undecided.
help-flag-world-files = An LDtk project, a Tiled .world, or several maps or scenes [default: a built-in demo world]
help-flag-world-only = Stop at the goal's route, or at every verdict, without windows or gaps
help-flag-world-baseline = An earlier profile: list only what the change of tuning broke or opened
help-flag-world-strict = Exit with 3, not 0, for a world with no goal, a guessed start, or no profile of your own
help-flag-world-verbose = List every room, place and jump, with the inputs of each route
help-flag-world-plot = Draw the map, coloured by the stage at which each part opens, as .svg or .png
help-flag-world-map = Add every spot and the route's path to the JSON
help-flag-world-jobs = How many proofs and stages to work on at once. The results are the same [default: one for each core]

## hangtime range

help-about-range = Find the values of one key for which every level works and every gate holds
help-note-range = A value works if `hangtime check` would pass with it. Every value is checked, since a higher jump can open a forbidden place. The exit status is 0 if any value works.
help-flag-range-files = Tiled maps, LDtk projects, Godot or Unity scenes or projects, or grids
help-flag-range-world = Join the rooms, as `hangtime world` does, so that a sequence break counts too
help-flag-range-vary = A numeric key of the profile, such as jump.height or run.speed
help-flag-range-from = The first value. Its unit, if it has one, is that of the results
help-flag-range-to = The last value
help-flag-range-step = The distance between values

## hangtime reach

help-about-reach = Print the widest gap for each rise or drop, or with a level, where one jump from a point lands
help-flag-reach-file = A level in which to show the landings from its start, or from --start X,Y
help-flag-reach-rise = A rise to list, negative for a drop. Repeat it for several [default: each whole tile]
help-flag-reach-csv = Write the table of gaps as CSV; `-` is standard output
help-flag-reach-plot = Draw the landings over the level, as .svg or .png
help-flag-reach-tiled = Write the landings as a new Tiled map, each with its inputs

## hangtime export

help-about-export = Take the tuning elsewhere: as a script for your engine, or as a playable game

## hangtime export godot

help-about-export-godot = GDScript for a Godot 4 CharacterBody2D
help-flag-export-godot-force = Replace files that exist
help-flag-export-godot-tile-size = The size of your tiles, for a profile that is stated in tiles, such as 16 or 40x32 [default: the profile's level.tile_size, else 16]

## hangtime export unity

help-about-export-unity = A plain C# motor, with components for Rigidbody2D and CharacterController
help-flag-export-unity-pixels-per-unit = How many pixels make one of Unity's units, as in your sprites' import settings [default: the profile's pixels_per_unit, else 1, or a tile where that would pass Unity's speed limit]
help-flag-export-unity-force = Replace files that exist
help-flag-export-unity-tile-size = The size of your tiles, for a profile that is stated in tiles, such as 16 or 40x32 [default: the profile's level.tile_size, else 16]

## hangtime export phaser

help-about-export-phaser = An ES module for a Phaser Arcade body
help-flag-export-phaser-force = Replace files that exist
help-flag-export-phaser-tile-size = The size of your tiles, for a profile that is stated in tiles, such as 16 or 40x32 [default: the profile's level.tile_size, else 16]

## hangtime export js

help-about-export-js = An ES module with no dependencies, and a canvas page to try it in
help-flag-export-js-force = Replace files that exist
help-flag-export-js-tile-size = The size of your tiles, for a profile that is stated in tiles, such as 16 or 40x32 [default: the profile's level.tile_size, else 16]

## hangtime export game

help-about-export-game = A level and a profile as a playable game: one HTML file, or a ZIP for game-hosting sites
help-note-export-game = The game holds the level's file and those that it refers to, but no images.
help-flag-export-game-out = The game to write; a ZIP holds it as index.html
help-flag-export-game-force = Replace the file if it exists

## hangtime export godot-addon

help-about-export-godot-addon = A plug-in for Godot's editor, which checks a scene when it is saved and draws the answer
help-flag-export-godot-addon-out = The folder that holds project.godot; the plug-in goes into its addons/hangtime
help-flag-export-godot-addon-force = Replace files that exist

## hangtime throw

help-about-throw = Predict where a throw lands, or find the launch that hits a target
help-note-throw = Plain numbers are pixels, seconds and degrees. A value may carry a unit instead: '3 tiles', '40 ticks', '10 px/frame', '0.5 px/frame^2'. A target out of range exits with status 1.
help-flag-throw-gravity = Gravity, which pulls down whatever its sign, or a vector with y up; it may be 0 [default: the engine's own]
help-flag-throw-speed = The launch speed
help-flag-throw-angle = The launch angle in degrees: 0 is right and 90 is up
help-flag-throw-velocity = The launch as a vector with y up, in place of --speed and --angle
help-flag-throw-from-height = The launch point's height above the ground [default: 0]
help-flag-throw-target = The place to hit. With no --speed, --airtime or --apex, the slowest launch is found
help-flag-throw-airtime = Arrive after this long
help-flag-throw-apex = Peak at this height above the ground, and come down on the target
help-flag-throw-target-velocity = Lead a target that moves at this velocity; up is positive
help-flag-throw-drag = Linear air resistance: the body slows by this times its speed
help-flag-throw-quadratic-drag = Quadratic air resistance: the body slows by this times its speed squared
help-flag-throw-max-fall-speed = The fastest that the body falls
help-flag-throw-file = Find the first hit against this level, throwing from its start
help-flag-throw-start = Throw from here, in the editor's pixels
help-flag-throw-size = The size of the thrown box [default: 0,0]
help-flag-throw-role = Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground
help-flag-throw-level = One level of an LDtk project
help-flag-throw-tile-size = Pixels in a tile, for values such as '3 tiles' [default: 16]
help-flag-throw-plot = Draw the flight, as .svg or .png
help-flag-throw-csv = Write the place and velocity at each tick as CSV; `-` is standard output

## hangtime speed

help-about-speed = Restate a speed, an acceleration or a friction per second, per frame and in tiles
help-flag-speed-quantity = A speed or an acceleration, such as 240, '4 px/frame' or '0.5 px/frame^2'
help-flag-speed-tick-rate = Ticks a second, for values such as '6 ticks' or '2 px/frame' [default: 60]
help-flag-speed-tile-size = Pixels in a tile, for values such as '3 tiles' [default: 16]
help-flag-speed-to-tick-rate = Also give the per-frame values that move the same at this rate
help-flag-speed-friction = The share of speed kept each frame, such as 0.85; gives the stopping distance
help-flag-speed-friction-rate = The frame rate at which the friction was tuned [default: 60]
help-flag-speed-deceleration = A steady slowing in place of friction; gives the stopping distance

## hangtime point

help-about-point = Find where a straight move ends, or the distance and angle between two places
help-note-point = Y is a height, so up is positive.
help-flag-point-from = Where the move starts
help-flag-point-to = Where it ends
help-flag-point-speed = How fast it goes
help-flag-point-angle = Its direction in degrees: 0 is right and 90 is up
help-flag-point-time = How long it lasts
help-flag-point-tick-rate = Ticks a second, for values such as '6 ticks' or '2 px/frame' [default: 60]
help-flag-point-tile-size = Pixels in a tile, for values such as '3 tiles' [default: 16]

## hangtime schema

help-about-schema = Print the JSON Schema of hangtime.toml, for editors
help-note-schema = Save it beside the profile, and make the profile's first line `#:schema ./hangtime.schema.json`. `hangtime init --schema` does both.

## hangtime completions

help-about-completions = Print a script that makes your shell complete hangtime's commands and flags
help-flag-completions-shell = The shell to write it for
