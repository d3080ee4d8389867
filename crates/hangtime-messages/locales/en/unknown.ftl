## What a reader guessed or left out, as the reason why a place is undecided

unknown-thing = { $name } at { $at }
unknown-absent = { $thing } is solid only by a guess, and may be art
unknown-switched = the way depends on { $thing }, which the game turns on and off
unknown-door = { $thing } may open, or lead to another door
unknown-portal = { $thing } may send the body elsewhere
unknown-foothold = { $thing } is not simulated, and may hold the body up
unknown-roams = { $thing } may move, or be stood on or bounced off
unknown-throws = { $thing } may throw the body, to a height that is not known
unknown-hazard = the way depends on { $thing }, which may not always hurt
unknown-estimated = the outline of { $thing } is an estimate; give it a Composite Collider 2D and save the scene, which saves the true one
unknown-grants-moves = the script of { $name } may change how the player moves; state that in the profile, for the whole level or as an unlock, and put `{ $line }` under [level]
unknown-stood-on = the route to the { $place } stands on { $thing }, which is held still here though the game may move or remove it; try that route in the game
unknown-and-setting = { $what }; { $how }
unknown-settle-solid = if it is always there, put `{ $line }` under [level]
unknown-settle-still = if it stays where it is, put `{ $line }` under [level]
unknown-settle-hazard = if it does, put `{ $line }` under [level], or use `empty` if it can be passed
unknown-settle-empty = if it does nothing, put `{ $line }` under [level], or use `solid` if it only blocks the way
unknown-settle-foothold = if it does nothing, put `{ $line }` under [level], or use `ladder` or `solid`
unknown-settle-spring = put `{ $line }` under [level], with its height in place of N
doubt-unknown = it depends on what is not known: { $name }
doubt-margin = it is missed by less than the margin
