extends SceneTree
## Writes what the physics server holds for a scene to JSON, for comparing the reader with it.
##
##     godot --headless --fixed-fps 60 -s oracle.gd -- SCENE OUT.json

const TICKS: int = 320

## The player's collision mask.
const MASK: int = 1


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	var level: Node = (load(arguments[0]) as PackedScene).instantiate()
	level.get_node("Player").process_mode = Node.PROCESS_MODE_DISABLED
	root.add_child(level)
	var platforms: Array[Node] = level.find_children("*", "AnimatableBody2D")
	var ticks: Array[Array] = []
	for _tick: int in TICKS:
		await process_frame
		ticks.append(platforms.map(_top_left))
	var file: FileAccess = FileAccess.open(arguments[1], FileAccess.WRITE)
	file.store_string(JSON.stringify({"polygons": _still_polygons(), "platforms": ticks}))
	quit()


func _top_left(platform: Node2D) -> Array[float]:
	var shape: CollisionShape2D = platform.get_node("Shape")
	var corner: Vector2 = shape.global_transform * shape.shape.get_rect().position
	return [corner.x, corner.y]


func _still_polygons() -> Array[Dictionary]:
	var everywhere: RectangleShape2D = RectangleShape2D.new()
	everywhere.size = Vector2(4000, 4000)
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = everywhere
	query.collision_mask = MASK
	var polygons: Array[Dictionary] = []
	for hit: Dictionary in root.world_2d.direct_space_state.intersect_shape(query, 2000):
		if not hit.collider is AnimatableBody2D:
			polygons.append({"points": _points(hit.rid, hit.shape)})
	return polygons


func _points(body: RID, index: int) -> Array[Array]:
	var data: Variant = PhysicsServer2D.shape_get_data(PhysicsServer2D.body_get_shape(body, index))
	if data is Vector2:
		data = [-data, data * Vector2(1, -1), data, data * Vector2(-1, 1)]
	var place: Transform2D = (
		PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_TRANSFORM)
		* PhysicsServer2D.body_get_shape_transform(body, index)
	)
	var points: Array[Array] = []
	for point: Vector2 in data:
		points.append([(place * point).x, (place * point).y])
	return points
