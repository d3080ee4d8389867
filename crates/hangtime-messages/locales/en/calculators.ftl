### Jumps, throws, speeds and points.

## Values of options

value-missing = needs a value
value-not-whole = must be a whole number
value-too-small = is too small; give 0, or 1e-12 at the least
value-too-large = is too large; the limit is 1e12
value-negative = must not be negative; give its size, with no sign
value-not-positive = must be above zero, and 1e-9 at the least
value-outside = must be from { $least } to { $most }
value-excluded = cannot be given with { $other }; leave one out
value-one-of = must be one of { $choices }
value-not-of-engine = { $problem }; leave it out, or name yours with { $option }
value-engine-near = unknown engine `{ $typed }`; did you mean { $near }?
value-engine-unknown = unknown engine `{ $typed }`; the engines are { $names }
check-the-units = check the units: plain numbers are per second, not per frame
package-no-option = is not an option here; the options are { $known }
package-too-many-ticks = that lasts more than a million ticks, which is the limit in JavaScript

## Engines

engine-title = { $title }
engine-tick-rate = the tick rate must be from 1 to 1,000 a second
engine-pixels-per-unit = pixels per unit must be from 0.000001 to 1,000,000
engine-substeps = a tick must have from 1 to 1,000 sub-steps
engine-no-substeps = `{ $engine }` has no sub-steps
engine-no-damping = `{ $engine }` has no damping
engine-damping = the damping of `{ $engine }` must be { $meaning }

## Jumps that cannot be solved

jump-value = { $words }
jump-not-positive = the { $value } must be a finite number above zero
jump-out-of-range = the { $value } must be from 1e-9 to 1e12
jump-too-few-values = a jump needs two of height, airtime, time to apex, speed and gravity
jump-only-times = times alone do not fix a jump: it also needs a height, a speed or a gravity
jump-contradiction = the values contradict each other: the others give the jump { $setting ->
        [airtime] an
       *[other] a
    } { $value } of { $implied }, not { $asked }
jump-too-short = the { $value } is too short for the tick rate: the fewest ticks it can take is { $least }
jump-too-long = the jump would last longer than the limit of { $limit } ticks
jump-search-too-long = the jump has too many ticks to be solved with this fall multiplier and damping
jump-never-lands = the body would never come down: the engine's drag cancels this gravity
jump-past-cap = the jump needs a speed of { $needed }, but the engine caps speed at { $cap }
jump-out-of-reach = no jump in this engine has both of these values, at this tick rate and damping
jump-help-no-sign = give its size with no sign, whichever way the engine's y axis points
jump-help-too-few = { $front_end ->
        [page] fill in two of them; a distance with a run speed also counts as an airtime
       *[command] try `hangtime jump --height 120 --airtime 0.5`; --distance with --run-speed also counts as an airtime
    }
jump-help-only-times = add { $height }, { $speed } or { $gravity }
jump-help-contradiction = two values fix a jump, so leave one out
jump-help-too-short = ask for more time, or raise { $rate }
jump-help-cap = the cap is in the engine's own unit of length; if yours is the pixel, say how many make one unit with { $option } ({ $least } or more fits this jump)
jump-help-never-lands = lower { $damping }, or raise { $gravity }
jump-help-out-of-reach = change one of the values, lower { $damping } or raise { $rate }

## Warnings about a jump

jump-rounded = the { $value } of { $asked } ticks was rounded to { $ticks }
jump-capped = the engine's speed cap of { $cap } a second changes this jump
jump-capped-when-running = at this run speed the body meets the engine's speed cap of { $cap } a second, so a running jump will differ from this one
jump-never-leaves-ground = the jump is over by the first tick, so no tick is off the ground
jump-unverified = the model of { $engine } was read from its documentation or source and not run, so check the jump in the engine
jump-cap-note = The cap is in the engine's own unit: see --pixels-per-unit.

## Throws that have no answer

throw-invalid = { $name } must be { $rule }
throw-no-gravity = without gravity there is no arc; give a launch speed or a flight time
throw-apex-too-low = the apex is below the target; raise it
throw-past-cap = the engine's speed cap holds the throw back
throw-no-launch = no launch reaches the target: drag or the fall cap holds the body back
throw-never-lands = the throw never comes down on the ground
throw-too-long = the flight lasts more than 10 million ticks, which is the limit
throw-apex-below-launch = must be above the launch point; both are heights above the ground
throw-no-start = no start is marked
throw-no-start-help = say where to throw from with --start X,Y
throw-out-of-range = the target is out of range
throw-out-of-range-by = the target is out of range: at its height this speed carries { $range } at the most
throw-help-speed = it needs a speed of { $speed }
throw-help-held-back = drag or the fall cap holds the body back at any speed; lessen it, or allow more time
throw-help-no-gravity = without gravity it flies straight on; give { $gravity }, or aim with { $target }
throw-help-buried = it starts below the ground and does not rise above it; raise { $speed } or { $angle }
throw-help-cap = { $engine } allows { $cap }; the cap is in the engine's own unit of length, so say how many pixels make one with { $option }
throw-help-damping = use { $damping } with { $engine }
throw-capped = { $engine } caps speed at { $cap }, which holds this throw back; the cap is in the engine's own unit, so set { $front_end ->
        [page] the pixels per unit
       *[command] --pixels-per-unit
    }

## Speeds and points

speed-not-a-speed = it stops a speed, not an acceleration
point-incomplete = needs a value; give { $to }, or all of { $speed }, { $angle } and { $time }

## An engine's own units and gravity

value-no-default-gravity = { $engine } has no default gravity to multiply
value-no-default-gravity-help = name an engine that has one with { $engine }, such as unity-2d, or give the gravity itself
value-tiles-need-scale = `{ $typed }` is in tiles, but { $engine } works in { $unit }, and nothing says how large a tile is there
value-tiles-need-scale-help = say how many pixels make one unit with { $scale }, or if a tile is one unit, set { $tile } to 1
value-metre-is-unit = `m` means the engine's own unit, which in { $engine } is a centimetre; multiply metres by 100
jump-default-gravity = Gravity is the engine's default.
throw-unverified = the model of { $engine } was read from its documentation or source and not run, so check the throw in the engine
throw-level-is-2d = a level is 2D, so a vector has two parts here

## The calculators' answers

jump-for = For { $engine } at { $rate } Hz
jump-loops-would-miss = A game loop would miss with these numbers
jump-name-your-engine = Add --engine NAME for numbers that are exact in your engine.
jump-settings = Settings
throw-apex = { $height } after { $time }
throw-best = { $angle }°, for { $range }
throw-velocity = { $right } right, { $up } up
throw-hits = a { $surface } at { $at }
throw-hits-nothing = The throw hits nothing.
speed-per-second = { $unit }/s{ $power }
speed-tiles = tiles/s{ $power }
speed-per-frame = { $unit }/frame{ $power } at { $rate } Hz
speed-friction = friction a frame at { $rate } Hz
speed-to-stop = { $unit } to stop
speed-to-stop-in-loop = { $unit } to stop in a { $order } loop at { $rate } Hz
label-jump-speed = jump speed
label-gravity = gravity
label-fall-gravity = fall gravity
label-run-speed = run speed
label-ideal = ideal
label-stepped = stepped
label-height = height
label-time-to-apex = time to apex
label-airtime = airtime
label-distance = distance
label-range = range
label-lands-at = lands at
label-impact-speed = impact speed
label-best-angle = best angle
label-angle = angle
label-speed = speed
label-velocity = velocity
label-meets-at = meets it at
label-low-arc = low arc
label-high-arc = high arc
label-hits = hits
label-to = to
