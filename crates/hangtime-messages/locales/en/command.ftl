### Files, flags and reports of the command.

## Opening levels

open-demo = no level was given, so the built-in demo is checked
open-not-given = it is not among the files
open-level-title = { $file }, level { $level }
open-level-taken = taking { $level } of { $count } levels; choose with --level NAME
open-passage-skipped = it has no start and no floor, so it is skipped
open-no-start-help = { $front_end ->
        [page] in the Level tab, set another start or correct what is solid
       *[command] give another start with --start X,Y, or correct what is solid with --role
    }
spawn-no-room = the body does not fit at the start ({ $x }, { $y }) or within two tiles of it
spawn-no-floor = no start is marked, and there is no floor with room for the body

## Files

file-absent = there is no such file
file-absent-help = check the path
file-is-folder = this is a folder
file-is-folder-help = name a file
file-not-regular = it is not a regular file
file-unreadable = cannot read it: { $why }
file-unwritable = cannot write it: { $why }
file-written = wrote { $path }
file-is-input = this file is one of the command's inputs
file-read-only = this file is read-only
file-other-name-help = write to another name
file-twice = two outputs have this name
file-twice-help = give each its own
file-exists = this file already exists
file-not-ours = this file already exists, and is not an earlier output of this kind
file-force-help = add --force to replace it
file-no-folder = its folder does not exist
file-no-folder-help = create the folder, or check the path
stdout-twice = two outputs both go to standard output
stdout-twice-help = name a file in place of `-`, or leave out --json
stdout-unwritable = cannot write to standard output: { $why }
picture-failed = cannot draw the picture: { $why }
picture-failed-help = write it as .svg instead
picture-scaled = the PNG is scaled to { $percent }%; an SVG keeps every detail

## Labels of rows and columns

label-warning = warning:
label-goal = goal
label-route = route
label-jump = jump
label-jumps = jumps
label-place = place
label-pickups = pickups
label-forbidden = forbidden
label-spots = spots
label-finding = finding
label-note = note
label-inputs = inputs
label-profile = profile
label-start = start
label-end = end
label-events = events
label-hash = hash
label-cells = cells
label-role = role
label-what = what
label-count = count
label-why = why
label-role-name = --role name

## hangtime level

level-report-size = { $columns } x { $rows } tiles of { $tile }
level-report-ignored = ignored
level-report-in-layer = { $subject } in { $layer }
level-report-objects = { $count } { $count ->
        [one] object
       *[other] objects
    }
level-report-cells = { $count } { $count ->
        [one] cell
       *[other] cells
    }
level-report-more = and { $count } more
level-report-no-start = none; give one with --start X,Y
level-report-buried-start = { $at } is inside a solid; correct what is solid, or give --start X,Y
level-report-leftmost = { $at } (the leftmost floor)
level-report-no-goal = none; give one with --goal X,Y or --goal right
level-report-goals = { $at } and { $count } more
level-report-advice = To change a line, give its last column a role, as in --role { $example }

## hangtime run

run-headline = { $outcome ->
        [goal] reached the goal
        [died] died
        [fell] fell out of the level
       *[ended] the inputs ended
    } after { $ticks } ({ $seconds } s)
run-place = { $x }, { $y } { $is_grounded ->
        [true] on the ground
       *[false] in the air
    }
run-touched = { $count } of { $all }
run-replayed = { $hash } ({ $matches ->
        [true] as recorded
       *[false] not as recorded
    })

## hangtime reach

reach-title = The widest gaps under { $tuning }, in px (and tiles of { $tile } px)
reach-rise = rise
reach-standing = standing
reach-running = running
reach-with-coyote = with coyote
reach-too-high = too high
reach-headline = { $count } { $count ->
        [one] spot
       *[other] spots
    } one jump from { $from }
reach-take-off = { $has_run_up ->
        [true] with a run-up
       *[false] from rest
    }

## Pages, scripts and profiles that are written

play-no-temporary = cannot write a temporary file: { $why }
play-no-temporary-help = name a place for the page with --out
play-no-browser = no browser could be started; open { $page }
play-no-port = cannot listen on this computer's own address: { $why }
play-watching = The page follows each save. Press Ctrl+C to stop.
play-updated = The page is up to date.
page-damaged = the page's level is damaged: { $why }
game-no-goal = no goal is marked, so the game has no end; give one with --goal
game-extension = a game is written as .html or .zip
game-extension-help = end the name with one of those, as in --out game.html
scripts-next-step = The steps to wire it up are at the top of { $file }.
scripts-no-folder = cannot make this folder: { $why }
scripts-no-folder-help = --out takes a folder, and the scripts get their own names in it
init-next-step = This is the { $preset } preset. Edit it, and feel it with `hangtime play{ $flag }`.
completions-no-json = a completion script has no JSON form
completions-no-json-help = leave out --json
level-report-no-cells = none

## Arguments that cannot be parsed

label-help = help:
usage-heading = Usage:
usage-default = { "[" }default: { $value }]
usage-choices = { "[" }possible values: { $choices }]
usage-no-value = a value is required for '{ $flag }'
usage-invalid = invalid value '{ $value }' for '{ $flag }': { $why }
usage-unexpected = unexpected argument '{ $flag }'
usage-no-command = unrecognized subcommand '{ $name }'
usage-needs-command = a subcommand is required: one of { $names }
usage-missing = required arguments were not provided: { $flags }
usage-twice = '{ $flag }' cannot be used multiple times
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-not-text = an argument is not valid UTF-8
usage-near = did you mean '{ $near }'?
usage-see-help = --help lists what this command takes
picture-extension = a picture's name must end in .svg or .png
picture-too-large = it is too large
tiled-extension = the name must end in .tmx
usage-examples = Examples:
