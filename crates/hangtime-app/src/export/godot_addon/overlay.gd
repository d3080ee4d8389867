@tool
extends RefCounted
## Draws a level's verdicts, its route and the arc of a jump over the 2D view.

const COLORS: Dictionary = {
	"reachable": Color("3ecf7a"),
	"unreachable": Color("ff5a5a"),
	"undecided": Color("ffb84a"),
}
const ROUTE_COLOR: Color = Color("5ab4ff")
const ARC_COLOR: Color = Color(1, 1, 1, 0.7)
const LINE_WIDTH: float = 2.0
const RING_RADIUS: float = 28.0

## The place that was chosen in the dock, or null.
var chosen: Variant = null
var _level: Dictionary = {}


static func point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


static func rectangle(area: Dictionary) -> Rect2:
	return Rect2(area.left, area.top, area.right - area.left, area.bottom - area.top)


func show_level(level: Dictionary) -> void:
	_level = level
	chosen = null


## The arc begins at `take_off`, or at the level's start if that is null.
func draw(view: Control, to_view: Transform2D, take_off: Variant) -> void:
	if _level.is_empty():
		return
	for spot: Dictionary in _level.map:
		var color: Color = COLORS[spot.verdict]
		view.draw_line(to_view * point(spot.from), to_view * point(spot.to), color, 2 * LINE_WIDTH)
	_draw_path(view, to_view, _level.path, ROUTE_COLOR)

	var feet: Vector2 = take_off if take_off is Vector2 else point(_level.start)
	for side: float in [-1.0, 1.0]:
		var from_feet: Transform2D = Transform2D(Vector2(side, 0), Vector2.DOWN, feet)
		_draw_path(view, to_view * from_feet, _level.arc, ARC_COLOR)

	for place: Dictionary in _level.goals + _level.pickups + _level.forbidden:
		var color: Color = COLORS[place.verdict]
		view.draw_rect((to_view * rectangle(place.area)).grow(3), color, false, LINE_WIDTH)
		if place.has("gap"):
			var from: Vector2 = to_view * point(place.gap.from)
			view.draw_dashed_line(from, to_view * point(place.gap.to), color, LINE_WIDTH, 4.0)
	if chosen is Vector2:
		view.draw_circle(to_view * chosen, RING_RADIUS, Color.WHITE, false, 1.5, true)


func _draw_path(view: Control, to_view: Transform2D, pairs: Array, color: Color) -> void:
	if pairs.size() > 1:
		var points: PackedVector2Array = pairs.map(point)
		view.draw_polyline(to_view * points, color, LINE_WIDTH, true)
