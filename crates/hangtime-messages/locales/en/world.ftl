### What the checker finds in a world: rooms, keys, unlocks and their order.

## Places

world-room = room "{ $name }"
world-in-room = in { $room }, { $what }
world-locked = it is locked, and { $names } cannot be had first
world-all-locked = they are locked, and { $names } cannot be had first
world-sequence = { $verdict ->
        [reachable] sequence break: "{ $name }" at { $at } is meant to come after { $after }, and can be reached without
        [unreachable] "{ $name }" at { $at } cannot be reached before { $after }
       *[undecided] whether "{ $name }" at { $at } can be reached before { $after } is undecided
    }

## Why a place is undecided

doubt-unlock = an unlock may change the motion in mid-air, so only places that are too high or sealed off are proved
doubt-orders = there are too many orders of unlocks for a proof
doubt-not-given = it takes { $name }, which no pickup here gives; if one does, give it the property gives = "{ $name }"
doubt-exit = an exit leads nowhere known: { $name }
doubt-exit-and-setting = the exit { $exit } leads nowhere known, so it may lead here; give it a leads_to property that names a room

## The order in which it opens

label-rooms = rooms
label-stage = stage { $stage }
label-needs = needs
world-from-the-start = from the start
world-with = with { $names }
world-nothing-new = nothing new
world-needed-by = { $names } for { $what }
world-more-rooms = { $count } more rooms
world-name = "{ $name }"
world-pickups = { $count } { $count ->
        [one] pickup
       *[other] pickups
    }
world-spots = { $count } { $count ->
        [one] spot
       *[other] spots
    }
world-the-goal = the goal

## The report

world-checked-apart = these levels touch or lead to one another, and each was checked alone; if they are the rooms of one game, `hangtime world` checks them together
world-summary = { $count } { $count ->
        [one] room
       *[other] rooms
    } under { $tuning }
world-status = { $status ->
        [works] fine
        [undecided] undecided
       *[fails] with findings
    }
world-compared = { $status ->
        [works] no worse
        [undecided] unsettled
       *[fails] broken
    }
world-too-large = { $cells } cells times { $names } keys and unlocks is over the checker's limit of { $limit }
world-too-large-help = check a part of the world at a time, or move rooms that lie far apart nearer together
mark-door = door
mark-exit = exit
mark-sequence-break = sequence break
