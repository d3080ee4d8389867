## Keys and locks

read-why-exit = an exit, which leads elsewhere
read-why-gives = it gives a key or an unlock
read-why-locked = it is there until its key is held
keys-too-many = there are more than { $limit } names of keys and unlocks. Let doors that open together share a name
keys-not-given = something needs "{ $name }" or comes after it, and nothing gives that. Put the property `gives = "{ $name }"` on a pickup, or join the room that has it with `hangtime world`
keys-idle-gift = a pickup gives "{ $name }", which changes nothing: no door needs it, and the profile has no [unlock] table of that name

## Unlocks

unlock-table = An unlock: keys of this profile that take effect once a pickup that `gives` its name is held.
unlock-needs-name = each unlock is a table with a name, such as [unlock.wings]
unlock-too-many = a profile may have { $limit } unlocks at the most
unlock-fixed-key = an unlock cannot change { $key }, since a character keeps its clock and its size
unlock-not-given = nothing gives the unlock "{ $name }", so it is never held. Put the property `gives = "{ $name }"` on a pickup, in the map or under [level.properties.NAME]
unlock-not-exported = the scripts leave out the unlocks ({ $names }): they move as a player who holds none

## Joining rooms

level-key-world = Joins all the levels into one world, as `hangtime world` does.
level-key-rooms = Further files to join, by their paths from the folder of the one that is opened.
rooms-too-many = a world may have { $limit } rooms at the most
rooms-too-many-help = check it a region at a time
rooms-limit-cells = 16,777,216 cells in all its rooms
rooms-limit-bytes = 512 MiB of maps
rooms-too-far-apart = the box around all the rooms is past the limit of 16,777,216 cells
rooms-too-far-apart-help = move the rooms that lie far off nearer to the rest, or check the world a region at a time
rooms-not-a-map = a world lists this as a map, and it is not a Tiled map
rooms-no-maps = this Tiled world has no maps
rooms-no-maps-help = add maps to it, or put those that its patterns match in its folder
rooms-too-many-patterns = a Tiled world may have { $limit } patterns at the most
rooms-bad-pattern = the pattern "{ $pattern }" must be a regular expression with two groups, for x and y, and no lookaround
rooms-several-starts = { $count } rooms mark a start, and that of { $room } was taken. { $front_end ->
        [command] Choose another with --level NAME
       *[other] Choose another with `name` under [level]
    }
rooms-lined-up = the layout gives only the order of the levels, so they were put edge to edge in that order
rooms-in-sequence = no two levels touch or link, so the goal of each was taken to lead to the start of the next. If it leads elsewhere, give it the property `leads_to`
rooms-exit-unknown = the exit "{ $name }" leads to "{ $target }", which is no room or entrance of this world. Open that room too, or give the exit the property `leads_to = "ROOM#ENTRANCE"`
rooms-no-entrance = the exit "{ $name }" leads to { $room }, and nothing says where in it. Give the exit the property `leads_to = "{ $room }#ENTRANCE"`
rooms-goal-at-border = "{ $name }" is at the border of the next room, so it was not taken for the end of the game. If it is, state the `goal` of this room under [levels."NAME"]
rooms-not-entered = no exit leads into { $room }, and it does not share coordinates with the first room. Give the way there the property `leads_to = "{ $room }"`
rooms-overlap = it overlaps { $other }, so the world has the collision of both there
rooms-more-warnings = there are { $count } more warnings about rooms. `hangtime level` shows them room by room

## Playing through rooms

run-label-held = holds
run-label-rooms = rooms
run-names = { $names }
run-replay-names-rooms = a replay names its own rooms, so give only the first file, or none
open-several-files = this takes one file. To join several as rooms, add --world

## How keys and rooms were read

key-label = key
key-given-by = given by { $count } { $count ->
        [1] pickup
       *[other] pickups
    }
key-given-by-nothing = given by nothing
key-opens = removes { $count } { $count ->
        [1] block
       *[other] blocks
    }
key-needed-by = needed by { $count } { $count ->
        [1] place
       *[other] places
    }
key-before = comes before { $count } { $count ->
        [1] place
       *[other] places
    }
room-label = room
room-at = { $name } at { $at }
exit-label = exit
exit-to = { $name } at { $at } leads to { $to }
exit-to-room = { $name } at { $at } leads to { $to } in { $room }
exit-to-nowhere = { $name } at { $at } leads nowhere known

## Levels that a program builds

building-needs-bounds = a level needs the box that it covers
building-keeps-bounds = a changed level keeps its bounds and its tile size. Build a new one to have others
building-needs-shape = each block needs either a `rect` whose left and top come first, or from 3 to { $limit } `corners` that enclose something
building-no-such-name = the level has no key or unlock "{ $name }". It has: { $names }
building-has-no-source = a level that was built or changed in code has no files to be read from
route-depends-on-unlocks = a single route takes no unlock on its way. Check the whole level instead
building-bad-place = the area of "{ $name }" must lie within 100 million px of the origin, with its left and top first
