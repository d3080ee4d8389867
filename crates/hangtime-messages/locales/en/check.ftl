### What the checker finds, and why it cannot decide.

## Places and their verdicts

check-verdict = { $verdict }
check-kind = { $kind ->
        [forbidden] forbidden place
       *[other] { $kind }
    }
check-place = { $kind } at { $at }
check-named-place = { $kind } "{ $name }" at { $at }
check-place-is = { $place } is { $verdict }
check-sealed = it is sealed off, so no jump would reach it
check-shortfall = the feet get to { $from } at best, { $by } short of { $to }
check-by-a-hair = a hair
in-pixels = { $number } px
in-units = { $number } { $is_one ->
        [true] unit
       *[other] units
    }
check-by-both = { $across } across and { $up } up
check-advice = { $change } reaches it
check-pickups-unreachable = { $count } pickups are unreachable
check-pickups-at = { $said }; they are at { $at }
check-all-sealed = they are sealed off, so no jump would reach them
check-advice-all = { $change } reaches them
check-advice-some = { $change } reaches at least { $count } of them

## Why a place is undecided

check-jump-in-doubt = the jump from { $from } to { $to } is neither found nor ruled out
check-out-of-states = the search ran out of states
check-search-harder = { $front_end ->
        [page] searching harder may decide it
       *[command] a higher --effort searches harder
    }
doubt-moving-platform = a moving platform is within reach, and proofs are loose near it
doubt-platform-beside-wall = a moving platform leads to a wall or a slope to slide on, so only places that are too high or sealed off are proved
doubt-wall-jump = wall jumps may climb out of the top of the level, so only places that are too high or sealed off are proved
doubt-repeated-release = every release of the button slows a jump, so only places that are too high or sealed off are proved
doubt-slope-inheritance = jumps inherit speed from slopes, so only places that are too high or sealed off are proved
doubt-budget = there are too many ways to move, so only places that are too high or sealed off are proved
doubt-unknown-shape = nothing is proved near what is not simulated: { $name }
doubt-too-large = the level has too many shapes for a proof

## Findings

check-deadly-start = the start at { $at } is deadly: every input from it leads to death
check-soft-lock = soft-lock at { $at }: neither the goal nor a death can be reached from there
check-possible-soft-lock = no way out was found from { $at }, and none is ruled out
check-jump = the { $kind ->
        [air] air jump
        [wall] wall jump
       *[other] jump
    } from { $from } to { $to } works on { $window }
check-window-open = { $ticks } or more
check-window-coyote = { $ticks }, all in coyote time
check-start-mended = the start at { $at } is no longer deadly
check-soft-lock-mended = no soft-lock is found at { $at } any more
check-jump-mended = the route no longer has a tight jump from { $at }
check-effect = { $effect }

## A level's report

check-goal-is = goal { $verdict }
check-no-goal = no goal is marked
check-headline-works = { $goal }, no findings
check-headline-undecided = { $goal }, { $count } { $count ->
        [one] place
       *[other] places
    } undecided
check-headline-fails = { $goal }, { $count } { $count ->
        [one] finding
       *[other] findings
    }
check-give-goal = none is marked; give one with --goal X,Y or --goal right
check-jumps = { $count }; the tightest, from { $at }, works on { $window }
check-tally = { $count } { $verdict }
check-more = and { $count } more; --verbose lists them
check-long-inputs = { $count } { $count ->
        [one] step
       *[other] steps
    }, which --verbose prints
check-summary = { $count } { $count ->
        [one] level
       *[other] levels
    } under { $tunings }
check-summary-status = { $count } { $status ->
        [works] fine
        [undecided] undecided
       *[fails] with findings
    }
check-summary-compared = { $count } { $status ->
        [works] no worse
        [undecided] unsettled
       *[fails] broken
    }
check-progress = checking
check-window-too-long = is longer than any jump; a usual value is 4 ticks
check-tiled-one-level = takes one level, and there are { $count }
check-tiled-help = give one file, and choose a level of it with --level NAME

## Ranges

range-not-a-number = { $key } is not a number, so it has no range
range-no-step = must be above zero, not { $step }
range-backward = { $to } is below { $first } { $from }
range-step-too-fine = { $step } is too fine: values keep { $digits } digits, so it would not change them
range-too-many = makes { $count } values, and the most is 10,000
range-too-many-help = take a larger step, then narrow the range around each end
range-not-whole = { $key } is a whole number, so { $first } and { $step } must be too
range-mixed-units = needs the same unit as { $first }, since the levels' tiles differ in size
range-title = { $key }, on { $count } { $count ->
        [one] level
       *[other] levels
    }
range-key-in = { $key } in { $unit }
range-span = { $low } to { $high }
range-status = { $status }
range-limit = at { $value }, { $level }: { $why }

## Stages and routes

check-stage = { $level }: { $stage ->
        [goal] looking for the goal, { $decided } of { $total } decided
        [verdicts] { $decided } of { $total } decided
        [windows] timing the jumps
       *[advice] measuring what falls short
    }
check-no-way-back = { $at } is a place with no way back: no route from there to the start was found, and no death
check-side-jump = the route to the { $place } climbs the level's invisible side wall by a wall jump at { $at }, and no other was found; if the game has no such wall, set sides = "smooth" or "open" in the level's settings
