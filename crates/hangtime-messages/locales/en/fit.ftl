### A profile from a game that exists: traces, fitting, and running the game in Godot.

## Reading a trace

trace-no-column = no row names the columns of a trace ({ $missing } not found); the first should be like `time,x,y,input`
trace-column-twice = two columns are called `{ $column }`; rename one
trace-extra-values = this row has more values than the header's { $columns }; write decimals with a point, and put spaces between buttons
trace-not-a-number = `{ $column }` must be a number, not "{ $value }"
trace-too-far = this place is more than 100 million from the origin, which is the limit
trace-too-long = the traces have more than { $limit } rows, which is the limit; a minute of play is enough
trace-empty = the trace has no tick; it needs a row for the start, and then one for each tick
trace-uneven = this row comes { $gap } s after the one before, and the usual gap is { $usual } s; record one row on every physics tick, in order, and give each separate run its own value in a column `run`
trace-bad-rate = the rows are { $tick } s apart, which is not from 1 to 1,000 ticks a second; `time` must be in seconds

## Fitting

fit-bad-body = `{ $text }` is not a size; write the width and the height, as in 12x14
fit-rates-differ = it has { $rate } ticks a second, and { $first } has { $first_rate }; fit them apart
fit-no-jump = the body never jumps from the ground in these traces
fit-no-jump-help = record a held jump and a tapped one, with `jump` in the column `input`. If y grows upward, { $front_end ->
        [command] add --y-up
       *[other] set y_up
    }
fit-no-running = the body never moves the way that it is steered in these traces
fit-no-running-help = record a run and a stop, with `left` or `right` in the column `input`
fit-out-of-range = the speeds in these traces are beyond what a profile can state
fit-no-body = the body's size is not in the traces, so it is the built-in one; give it with { $front_end ->
        [command] --body WxH
       *[other] the option body
    }
fit-no-rate = the traces have no column `time`, so { $rate } ticks a second was assumed; if that is wrong, give { $front_end ->
        [command] --tick-rate
       *[other] tick_rate
    }
fit-rate-overruled = the column `time` gives { $rate } ticks a second, which is used in place of the rate that was given
fit-pixels = { $length } px
fit-units = { $length } units
fit-headline = Within { $error } of the game over { $ticks } ticks in { $runs } { $runs ->
        [one] run
       *[other] runs
    }.
fit-strays = the profile is off by { $error } in the run "{ $run }": { $why }
fit-strays-more = { $what } (and in { $count } more { $count ->
        [one] run
       *[other] runs
    })
fit-mismatch = no key says how the game's { $axis ->
        [horizontal] sideways
       *[vertical] vertical
    } speed changes { $situation ->
        [taking-off] as a jump starts
        [air-jumping] when jump is pressed in the air
        [releasing] once jump is let go
        [rising] on the way up
        [falling] in a fall
        [landing] on landing
        [at-wall] at a wall
        [dashing] in a dash
        [turning] in a turn
        [stopping] with no direction held
       *[running] while a direction is held
    }, from tick { $tick }
fit-carried = { $ticks } of { $total } ticks were left out, since a slope, a lift, a ladder or a spring moved the body in them
fit-unexplained = { $ticks } of { $total } ticks were left out, since the profile explains the rest but not them; it is off by up to { $error } there, from tick { $tick } of "{ $run }". The body may have been hit or carried, or the game may have a move that the profile lacks
fit-untried = the traces never show whether the game has { $keys }; these are left off, so add any that it has

## Starting Godot

godot-run-notice = running the scripts of { $file } and its project with { $godot }, in a private copy
godot-run-absent = Godot was not found
godot-run-not-a-program = this is not a program that can be run
godot-run-absent-help = give the Godot 4 editor with --godot PATH or the variable GODOT4, or put it on the PATH as godot4 or godot
godot-run-unstarted = it could not be started: { $why }
godot-run-no-project = this scene lies in no Godot project, so it cannot be run; there is no project.godot above it
godot-run-version-3 = this is a Godot 3 project, and only Godot 4 can be run
godot-run-version-3-help = record a trace in the game, and use `hangtime fit`
godot-run-uncopied = the private copy of the project could not be written: { $why }
godot-run-import-hangs = Godot did not finish importing the project in { $seconds } s
godot-run-hangs = the game hangs: Godot did not answer in { $seconds } s
godot-run-no-reply = Godot's answer could not be read; version 4.3 or later is needed
godot-run-unloadable = Godot could not load { $scene }, or something that it needs
godot-run-no-player = the player is not in { $scene } once Godot has loaded it
godot-run-said =
    { $problem }. Godot said:
    { $errors }

## Driving the game's player

game-not-godot = only a scene of a Godot project can be run
game-not-godot-help = for another engine, record a trace and use `hangtime fit`
game-no-player = no player was found for this scene
game-no-player-help = name it with --player SCENE_OR_NAME
game-bad-action = write BUTTON=ACTION, as in jump=leap; the buttons are { $buttons }
game-unknown-action = the game has no input action `{ $action }`; its own are { $actions }
game-no-action = no input action makes the player { $button ->
        [jump] jump
       *[other] go { $button }
    } (tried: { $tried })
game-no-action-help = name the action with --action { $button }=NAME. The player must also be able to move as soon as its level is loaded
game-never-rests = the player does not come to rest on a floor where it starts
game-lost-at-start = before any input, the player is removed or moved away, or the game pauses
game-quit = the game quit by itself
game-time-help = allow more seconds with --time-limit

## Measuring

measure-never-lands = the player does not come down from a jump
measure-out-of-time = the time limit came before the trials were done
measure-cut-short = the player died or the game stopped part of the way through { $trials }
measure-other-actions = the game's other actions were not tried ({ $actions }); a place that needs one may be called unreachable

## Confirming

label-confirmed = in Godot
label-unconfirmed = unconfirmed
confirm-other-rate = the profile has { $profile } ticks a second, and the game { $game }
confirm-measure-help = make the game's own profile with `hangtime measure`
confirm-no-profile = routes are planned with the built-in profile, so few will arrive; make the game's own with `hangtime measure`
confirm-tally = { $confirmed } of { $count } reachable { $count ->
        [one] place
       *[other] places
    } confirmed
confirm-removed = { $tally }, with { $count } { $count ->
        [one] creature
       *[other] creatures
    } removed: { $names }
confirm-place = { $name } at { $at }
confirm-not-found = it is reachable in the model, but no inputs that were tried got there in the game
confirm-not-repeated = it is reachable in the model, and inputs got there in the game once, but not again in a new process
confirm-out-of-time = it is reachable in the model, but the time limit came before inputs got there in the game
