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
help-units = check the units: plain numbers are per second, not per frame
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
throw-help-cap = { $engine } allows { $cap } px/s; the cap is in the engine's own unit of length, so say how many pixels make one with { $option }
throw-help-damping = use { $damping } with { $engine }
throw-capped = { $engine } caps speed at { $cap } px/s, which holds this throw back; the cap is in the engine's own unit, so set { $front_end ->
        [page] the pixels per unit
       *[command] --pixels-per-unit
    }

## Speeds and points

speed-not-a-speed = it stops a speed, not an acceleration
point-incomplete = needs a value; give { $to }, or all of { $speed }, { $angle } and { $time }
