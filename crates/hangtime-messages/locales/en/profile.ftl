### Profiles, quantities, inputs and replays.

## Tunings

profile-preset = the { $name } preset
tune-in-place-of = { $setting } in place of { $replaced }
replay-level-missing = its level { $level } is not there
replay-level-missing-help = name the level: `hangtime run LEVEL --replay { $replay }`

## The file that `init` writes, and its schema

init-introduction =
    How the character moves. `hangtime play` lets you feel each change.

    A plain number is in pixels, seconds or degrees. A value in quotes may carry a unit instead:
    "3 tiles", "2 m", "6 ticks", "100 ms", "8 tiles/s", "2 px/frame", "0.5 px/frame^2".
    Tiles are those of the level being played. A key that is commented out is off or at its default.

    Tune in this order: the jump's height and time, which set gravity; running and stopping; the fall cap; then coyote time and the tapped jump.
init-choices = { $what } One of { $choices }.
schema-format = The version of the file's format.
schema-example = { $what } For example: { $example }
schema-examples = { $what } For example: { $examples }.

## Quantities

dimension = { $name ->
        [number] a plain number
        [length] a length
        [time] a time
        [speed] a speed
        [acceleration] an acceleration
        [angle] an angle
       *[rate] a rate
    }
dimension-examples = { $name ->
        [number] `1.5` or `85%`
        [length] `48` (pixels) or `3 tiles`
        [time] `0.1` (seconds), `100 ms` or `6 ticks`
        [speed] `120` (px/s), `8 tiles/s` or `2 px/frame`
        [acceleration] `1800` (px/s^2), `100 tiles/s^2` or `0.5 px/frame^2`
        [angle] `45` (degrees) or `0.8 rad`
       *[rate] `60` (ticks a second) or `60 Hz`
    }
quantity-empty = the value is empty; write a number, such as `48` or `3 tiles`
quantity-not-a-number = `{ $text }` is not a number; write one such as `48`, `0.5` or `3 tiles`
quantity-comma = `{ $text }` has a comma; write decimals with a point (`1.5`) and thousands as `1500`
quantity-not-finite = `{ $text }` is not a finite number; give a value of ordinary size
quantity-unit-near = unknown unit `{ $unit }`; did you mean `{ $near }`?
quantity-unit-unknown = unknown unit `{ $unit }`; use px, tiles, m, s, ms, ticks, frames or deg, or a speed or an acceleration made of them, such as `tiles/s` or `px/frame^2`
quantity-wrong-dimension = `{ $text }` is { $found }, but { $expected } is needed, such as { $examples }
quantity-not-a-pair = `{ $text }` is not a pair; write two numbers with a comma between, such as `300,40`
quantity-not-a-vector = `{ $text }` is not a vector; write two or three numbers with commas between, such as `3,4` or `3,4,0`
quantity-half-a-unit = in `{ $text }` only the last number has a unit; give each its own, as in `3 tiles,4 tiles`
quantity-comma-or-vector = `{ $text }` has a comma, and may be one number or a vector; write decimals with a point (`9.81`), thousands as `1800`, and a vector in brackets: `(0,10)`
quantity-per-frame = `{ $typed }` looks like { $is_time ->
        [true] a count of frames
       *[false] a per-frame number
    }, and is read as { $read_as }; if frames are meant, write "{ $spelling }"
quantity-literal = on a time, `{ $typed }` is { $number } frames; for seconds, write { $number }

## Profiles that cannot be read

toml-invalid = this is not valid TOML: { $why }
toml-duplicate = this is given twice; keep only one
toml-write = write `{ $key } = { $value }`
toml-needs-quotes = this value needs quotes: `{ $key } = "{ $value }"`
toml-unknown-format = unknown format; write `format = { $format }`
toml-newer-format = this file is format { $found }, and this release reads up to format { $format }; update hangtime
profile-unknown-key = unknown key `{ $name }`; did you mean `{ $nearest }`?
profile-unknown-table = unknown table `[{ $name }]`; did you mean `[{ $nearest }]`?
profile-is-a-table = `{ $name }` is a table; write `[{ $name }]` and its keys below
profile-wrong-type = expected a value such as { $examples }, not this { $found }
profile-bad-scale = must be from 0.000001 to 1,000,000 pixels, not `{ $typed }`
profile-add-key = { $problem }; add `{ $name } = ...` under [{ $table }]

## Inputs

inputs-not-a-count = `{ $word }` is not a count of ticks; start each step with a whole number, as in `30 right; 20 right jump; 10`
inputs-too-long = the inputs last more than 10 million ticks, which is the limit
inputs-bad-tilt = a stick's tilt is a number from -1 to 1, as in `stick=-0.5`
inputs-another-step = `{ $word }` starts another step; put `;` before it
inputs-button-near = unknown button `{ $word }`; did you mean `{ $near }`?
inputs-button-unknown = unknown button `{ $word }`; the buttons are { $names }, and a count alone waits

## Replays

replay-no-table = this is not a replay, since it has no [replay] table
replay-damaged = this replay is damaged: { $why }
replay-bad-hash = a hash is 16 hexadecimal digits
replay-differs = the replay no longer plays as recorded ({ $then } then, { $now } now): { $why }
replay-ending = `{ $outcome }` with hash { $hash }
replay-and = { $first }, and { $second }
replay-or = { $first }; or else { $second }
replay-rules = it was recorded under version { $then } of the movement rules and this is version { $now }
replay-profile = the profile is not the recorded one
replay-level = the level file has changed
replay-level-settings = the level's settings are not the recorded ones
replay-edited = the replay was edited, or a file that the level refers to has changed
replay-comment = A hangtime replay. Play it with `hangtime run --replay FILE`.

## Settings that do not compile, or do nothing

setting-missing = { $key } is missing, and has no default
setting-alternative = { $key } is an alternative to { $other }; keep only one
setting-unsolved = { $key } cannot be solved: { $why }
setting-endless-rise = { $key } rises for over 100,000 ticks; use more gravity
setting-hold-too-long = { $key } carries the body above { $height } at { $speed }; shorten it
setting-not-a-choice = { $key } must be one of { $choices }, not { $given }
setting-not-a-count = { $key } must be a whole number from { $low } to { $high }, not { $given }
setting-not-a-time = { $key } must be from { $low } to { $high } seconds, not { $given }
setting-not-a-number = { $key } must be a number from { $low } to { $high }, not { $given }
setting-tap-is-full = { $key } is above the jump's height, so a tap is a full jump
setting-needs-air-jumps = { $key } does nothing until { $needed } is 1 or more
setting-needs = { $key } does nothing until { $needed } is set
setting-no-wall-jumps = wall jumps are off until { $needed } is set
setting-no-dash = the dash is off until { $needed } is set
setting-no-climbing = climbing is off until { $needed } is set
setting-no-crouching = crouching is off until { $needed } is set
setting-crouch-no-lower = { $key } is not below { $body }, so crouching only slows the body
