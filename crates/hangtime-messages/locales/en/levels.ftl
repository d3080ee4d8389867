### Reading levels.

## Files

read-file-too-large = the file is larger than the limit of { $mebibytes } MiB
read-file-is-binary = this is a binary file, not text
read-no-such-file = there is no such file
read-file-ambiguous = it could be { $path } or { $other }
read-a-tileset = tileset
read-a-template = template
read-too-much-art = the art has more than { $limit } tiles, so only the collision is drawn
read-a-level-file = level file
read-reference-cycle = a reference cycle: { $chain } -> { $path }
read-reference-missing = the { $what } { $path } is missing
read-reference-unreadable = the { $what } { $path } cannot be read: { $why }
read-files-missing = a tileset or template is missing: tried { $paths }
read-files-missing-help = { $front_end ->
    [page] drop the file in too, or the whole folder
   *[command] put the file there, or read the map without it with --allow-missing
}
read-may-hold-collision = { $path } is missing, and may hold collision
read-unused-tileset-missing = the tileset { $path } is missing; nothing in play uses it
read-art-tileset-missing = { $path } is missing, and may hold collision, so checks are undecided; if layer "{ $layer }" is only art, { $front_end ->
    [page] set it to Nothing in the Level tab
   *[command] add --role 'empty={ $layer }'
}
read-collision-file-missing = { $path } is missing, and may hold collision, so checks are undecided
read-encoding-guessed = { $path } is not Unicode, and was read as { $encoding }, which is a guess; a garbled name loses its role, so save the file as UTF-8
read-encoding-not-followed = { $path } declares the encoding { $declared }, and was read as { $encoding }; a garbled name loses its role, so save the file as UTF-8

## Files that are no level

read-what-a-level-is = a level is a Tiled map, an LDtk project, a Godot or Unity scene, a CSV grid or a text grid
read-unknown-format = this { $syntax } file is neither a Tiled map nor an LDtk project
read-no-grid = there is no grid in this file
read-only-text = there is no grid in this file: it looks like ordinary text, not a level
read-only-data = this looks like a table of data, not a level
read-looks-like = this looks like { $kind }, not a level
read-kind-godot-resource = a Godot resource
read-kind-unity-asset = a Unity asset that holds no game objects
read-kind-import-settings = an engine's import file
read-kind-web-page = part of a web page
read-kind-script = a script or source code
read-kind-licence = a licence
read-kind-documentation = a README or other documentation
read-kind-configuration = a configuration file
read-kind-log = a log
read-map-inside-text = this is a map inside other text, such as a script or a comment
read-map-inside-text-help = open the .tmx, .tmj or .ldtk file as the editor saved it

## Limits

read-size-in-cells = { $columns } by { $rows } cells
read-the-grid = the grid
read-too-many-cells = { $what } is past the limit of 16 million cells
read-split-the-level = split the level into smaller ones
read-too-deep = groups are nested past the limit of { $limit } deep
read-past-limit = the level is past the limit of { $limit }
read-limit-shapes = 1 million shapes
read-limit-layers = 10,000 layers
read-limit-kinds = 1 million kinds of cell
read-limit-layer-cells = 128 million cells in all layers together
read-limit-details = 8 million properties and polygon corners
read-world-tile-size = a tile must measure from 0.001 to 1 million pixels each way
read-world-coordinate = a coordinate is not a number within 100 million pixels of the origin
read-world-shapes = a level may have 1 million shapes at the most
read-world-tiles = a level may have 65,536 different tiles at the most

## Faults in a file

read-problem-at = { $place }: { $problem }
read-broken-xml = broken XML: { $error }
read-xml-entities = XML entities are not read; save the file from Tiled
read-broken-json = broken JSON: { $error }
read-unexpected-json = unexpected JSON: { $error }
read-property-out-of-range = { $key } is `{ $text }`, not a number from { $low } to { $high }
read-tiled-part = this is a Tiled { $what }, not a level
read-tiled-part-help = open the map that uses it
read-tiled-wrong-part = this is referred to as a { $what }, and is not one
read-tiled-empty-template = the template has no object
read-tiled-orientation = this map is { $orientation }, not orthogonal
read-tiled-orientation-help = only side views on a grid of rectangles can be read
read-tiled-no-tile-size = the map needs a tilewidth and a tileheight above zero
read-tiled-no-size = the map needs a width and a height above zero
read-tiled-bad-number = line { $line }: `{ $value }` is not a usable number for { $name } of <{ $tag }>
read-tiled-bad-id = `{ $text }` is not a tile id
read-tiled-bad-json-id = { $value } is not a tile id
read-tiled-json-data-long = past the limit of 16 million cells
read-tiled-data-short = the data holds { $found } cells, and its declared size is { $count }
read-tiled-data-long = the data runs past its declared size of { $count } cells
read-tiled-data-broken = broken data: { $error }
read-tiled-encoding = the encoding `{ $name }` is unknown
read-tiled-compression = the compression `{ $name }` is unknown
read-tiled-use-csv = in Tiled's map properties, set the tile layer format to CSV
read-ldtk-no-levels = the project has no levels
read-ldtk-no-size = pxWid and pxHei must be above zero
read-ldtk-file-has-no-layers = this level file has no layers
read-ldtk-level-has-no-layers = it has neither layers nor a file of its own
read-ldtk-wrong-size = intGridCsv holds { $found } cells, and its declared size is { $count }
read-project-missing = this level's values have no names without its project; open the .ldtk file
read-grid-tab = row { $row } has a tab, which could be any number of cells
read-grid-tab-help = write `.` or a space for each empty cell
read-grid-open-quote = line { $line }: a quote is left open
read-grid-open-quote-help = write a cell that holds a quote as """"
read-line-skipped = the line "{ $line }" is not part of the grid

## Settings

read-not-a-role = `{ $text }` is not a role; the roles are { $names }
read-not-roles = `{ $text }` is not ROLE=NAMES, such as solid=Walls,Ground
read-not-a-place = `{ $text }` is not a place; write X,Y, such as 40,96 or "2.5 tiles,6 tiles"
read-not-a-goal = `{ $text }` is not a goal; write X,Y, such as 400,96, or `right`
read-not-a-tile-size = `{ $text }` is not a tile size; write pixels above zero, such as 16 or 40x32
read-no-such-level = there is no level called "{ $name }"
read-the-levels-are = the levels are { $names }
read-unused-role = nothing is called "{ $name }", so { $front_end ->
    [page] its role
   *[command] --role { $role }={ $name }
} has no effect
read-idle-tile-size = the file states its own tile size, so { $front_end ->
    [page] the Tile size box
   *[command] --tile-size
} has no effect
read-idle-level-name = the file holds one level, so { $front_end ->
    [page] choosing { $name }
   *[command] --level { $name }
} has no effect
read-idle-only-named = { $front_end ->
    [page] no role is given, so only_named
   *[command] no --role is given, so --only-named
} has no effect
read-marks-overruled = all of layer "{ $layer }" is { $role } now; to keep its other marks, { $front_end ->
    [page] give them their roles in hangtime.toml:
   *[command] add
} { $marks }
read-role-setting = { $front_end ->
    [page] { $role } = "{ $name }"
   *[command] --role '{ $role }={ $name }'
}
read-role-settings = { $earlier } { $next }
read-goal-outside = the goal that you gave is outside the level

## Guesses

read-ground-layer-guessed = nothing is marked as solid, so layer "{ $layer }" was taken for it; { $front_end ->
    [page] choose another in the Level tab
   *[command] name another with --role solid=NAME
}
read-ground-symbol-guessed = nothing is marked as solid, so { $symbol } was taken for it
read-air-guessed = layer "{ $layer }" has no empty cell, so { $value } was taken for the air; { $front_end ->
    [page] name any others as empty in hangtime.toml
   *[command] name any others with --role empty=NUMBER
}
read-start-symbol-guessed = there is no S, so { $symbol } was taken for the start
read-unknown-symbols = these are not in the legend, and were taken as empty: { $symbols }; give them roles{ $front_end ->
    [page] { " " }in the Level tab
   *[command] , as in --role 'solid={ $first }'
}
read-slopes-guessed = nothing says which way { $count } of the slope cells rise, so they rise to the right unless flipped; give their tiles a polygon, or left_height and right_height
read-nothing-solid = nothing is solid; { $front_end ->
    [page] choose the ground in the Level tab
   *[command] name the ground with --role solid=NAME
}
read-several-starts = { $count } starts are marked, and the first was taken; { $front_end ->
    [page] set the start in the Level tab
   *[command] choose with --start X,Y
}
read-no-start = no start is marked, so the leftmost floor was taken, at { $taken }; { $front_end ->
    [page] set the start in the Level tab
   *[command] choose with --start X,Y
}
read-start-moved = the body does not fit at the start { $marked }, so it was moved to { $taken }

## Collision that is not simulated

read-not-simulated = { $what }; that is not simulated, so checks may be undecided
read-motion-unstated = state a moving platform's motion with speed and move_x, move_y or path, or { $front_end ->
    [page] set it to Solid in the Level tab to hold it still
   *[command] hold it still with --role solid=NAME
}
read-thing-is = { $title } in layer "{ $layer }" is { $what }
read-thing-has = { $title } in layer "{ $layer }" has { $what }
read-what-point = a point, so its size is unknown
read-what-ellipse = an ellipse
read-what-capsule = a capsule
read-what-too-many-corners = a polygon of over 2,000 corners
read-what-crossing-polygon = a polygon that crosses itself
read-what-slope = a slope with no polygon and no heights
read-what-spring = a spring with no spring_height
read-what-physics = a body that physics moves
read-what-platform = a moving platform with no path or no speed

## The parts of a level

read-level-called = level "{ $name }"
read-the-start = the start
read-the-goal = the goal
read-a-cell = a cell
read-an-object = an object
read-object-with-id = object { $id }
read-object-with-name = object { $id } ({ $name })
read-tile-with-id = tile { $id }
read-tile-of-tileset = tile { $id } of tileset "{ $tileset }"
read-a-tile-of-tileset = a tile of tileset "{ $tileset }"
read-label-layer = layer "{ $name }"
read-label-object = object "{ $name }"
read-label-class = class "{ $name }"
read-label-entity = entity "{ $name }"
read-label-tag = tag "{ $name }"
read-label-property = property { $name }
read-label-value = value "{ $name }"
read-label-number = value { $name }
read-label-character = character "{ $name }"
read-label-template = template "{ $name }"
read-label-image = image "{ $name }"
read-label-tileset = tileset "{ $name }"

## Why a thing has its role

read-why-setting = your setting
read-why-not-named = you named others only
read-why-own-name = its name
read-why-own-property = its property
read-why-layer-name = the layer's name
read-why-layer-property = the layer's property
read-why-unmarked = nothing marks it
read-why-name-has-no-role = its name gives no role
read-why-creature = another creature
read-why-moved-by-physics = physics moves it
read-why-does-not-collide = it does not collide
read-why-parallax = it scrolls with parallax
read-why-paints-over-values = it paints over an IntGrid
read-why-has-shapes = its tiles have collision shapes
read-why-others-are-marked-solid = only its other tiles are marked solid
read-why-others-have-shapes = only its other tiles have shapes
read-why-values-are-solid = values are solid unless named otherwise
read-why-collision-is-elsewhere = another layer holds its collision
read-why-fills-the-map = it fills the map like a backdrop
read-why-start-is-inside = the start is inside it
read-why-other-layers-are-marked-solid = only other layers have a solid property
read-why-other-layers-are-marked-passable = only other layers are marked not to collide
read-why-traces-the-tiles = its shapes trace the tiles
read-why-nothing-else-is-solid = nothing is marked as solid
read-why-sky = it seems to be the sky
read-why-platforms-beside-ground = platforms beside other ground
read-why-platforms-are-the-ground = platforms are the main ground
read-why-no-size = a point has no size
read-why-another-start = another start was taken
read-why-path = it is a path
read-why-moving-platform = a moving platform
read-why-not-simulated = it cannot be simulated
read-why-bottom-row = it fills the bottom row
read-why-player-symbol = it often stands for the player
read-why-commonest = it is the commonest character
read-why-not-in-legend = it is not in the legend
read-why-legend = the legend
read-why-own-key = the file's own key
read-why-negative = it is negative
read-why-positive = it is above zero
read-why-minus-one = -1 marks the empty cells
read-why-zero = it is zero
read-why-group = its group "{ $name }"
read-why-switched-by-name = its name says that it is switched
read-why-beside-collision = another layer is named for collision
read-why-entrance = the way in, beside the start
read-why-only-way-out = the only way out

## Goals and custom types

read-goal-guessed = no goal is marked, so { $subject } was taken for it; { $front_end ->
    [page] correct that in the Level tab
   *[command] confirm that with --role 'goal={ $name }', or give another
}
read-a-project = project
read-custom-type-missing = no .tiled-project defines the custom type "{ $name }", so its defaults and the names of its values are unknown; { $front_end ->
    [page] drop that file in too
   *[command] keep the map in its project's folder
}
read-project-unreadable = the project { $path } was not read, so its custom types are unknown: { $why }
read-unused-properties = nothing is called "{ $name }", so the properties given to it have no effect
read-levels-need-tables = `{ $key }` needs a level's name before it; write its keys under [levels."NAME"]
read-bad-margin = check.margin must be a length of zero or more, such as 2 or "0.25 tiles"

## The tables about levels

level-key-properties = Properties for whatever has a name, as if the map stated them.
levels-table = The keys of [level] for one level, by its name, file stem or path.
check-key-margin = How far the real game may differ from the model, in pixels. A place that is missed by less is undecided.
check-key-buttons-only = Routes never tilt the stick.
check-key-strict = A level with no goal or a guessed start is undecided, and not fine.

## Strict checks, and checks of nothing

check-headline-nothing = no goal is marked, so nothing was checked
check-summary-nothing = { $count } with nothing to check
strict-headline = no findings, but undecided under a strict check
strict-no-goal = the level has no goal; { $front_end ->
    [page] set one in the Level tab
   *[command] give one with --goal, or --role goal=NAME
}
strict-no-start = the start was guessed; { $front_end ->
    [page] set it in the Level tab
   *[command] give it with --start X,Y
}
strict-no-profile = the movement is the built-in one, not your game's; write a hangtime.toml{ $front_end ->
    [page] { "" }
   *[command] , or name a --preset
}

## A new profile's settings for levels

init-levels-remark = { $subject }: { $reason }
init-levels-unmarked = This level does not mark these. Uncomment them, and correct them.
init-levels-introduction =
    How your levels were read. To correct a name, move it to another role's list.
    A name that is commented out is a guess or in doubt. Uncomment it to confirm it.

## A level's sides

read-not-sides = `{ $text }` is not a kind of side; write wall, smooth or open, or one for each side as in wall,open
level-key-sides = What the body meets at the sides: "wall", "smooth" (no wall jumps) or "open", or [left, right].
init-levels-next-step = Correct the tuning and the roles in it, then try `hangtime check { $file }{ $flag }`.
read-spring-height-unstated = give a spring its height in hangtime.toml, with `properties.{ $name }.spring_height = N` under [level]
