extends RefCounted
## One loading of a scene: its player, the targets that are watched, and any bare room.

## An area is taken for a target if their boxes differ by less than this many pixels.
const SAME_PLACE: float = 1.5

var _tree: SceneTree
var _world: Node
var _player: PhysicsBody2D
var _to_feet: Vector2
var _room: StaticBody2D
var _trapdoor: CollisionShape2D
## The targets that have not been reached, by their index: each is a list of placed shapes.
var _targets: Dictionary = {}


## Adds the scene to the tree, and says whether it has the player.
func build(tree: SceneTree, request: Dictionary, scenes: Dictionary) -> bool:
	_tree = tree
	_world = scenes[request["scene"]].instantiate()
	_to_feet = _point(request["to_feet"])
	for path: String in request["remove"]:
		var creature: Node = _world.get_node_or_null(path)
		if creature != null:
			creature.free()
	if request["player_node"] != null:
		_player = _world.get_node_or_null(request["player_node"]) as PhysicsBody2D
	elif request["player_scene"] != null:
		_add_player(scenes[request["player_scene"]].instantiate())
	if _player == null:
		return false

	# Some scripts read the current scene as they start.
	_world.tree_entered.connect(func() -> void: tree.current_scene = _world)
	tree.root.add_child(_world)
	if not has_player():
		return false
	if request["feet"] != null:
		_player.global_position = _point(request["feet"]) - _to_feet
	if request["room"] != null:
		_build_room(request["room"])
	_watch(request["targets"])
	return true


func dismantle() -> void:
	if _tree.node_added.is_connected(_on_node_added):
		_tree.node_added.disconnect(_on_node_added)
	# A player may have moved itself out of the scene, and a door may have loaded another.
	for node: Variant in [_player, _room, _world, _tree.current_scene]:
		if is_instance_valid(node):
			node.queue_free()


func has_player() -> bool:
	return is_instance_valid(_player) and _player.is_inside_tree()


func feet() -> Vector2:
	return _player.global_position + _to_feet


func is_on_floor() -> bool:
	if _player is CharacterBody2D:
		return _player.is_on_floor()
	if _player is RigidBody2D and _player.get_contact_count() > 0:
		return true
	return _player.test_move(_player.global_transform, Vector2.DOWN)


## Whether the player has no speed of its own. A platform may still carry it.
func is_still(last_step: float) -> bool:
	if last_step < 0.01:
		return true
	return _player is CharacterBody2D and _player.velocity.length() < 0.01


func floor_rules() -> Variant:
	if not has_player() or not _player is CharacterBody2D:
		return null
	return {
		"max_angle": rad_to_deg(_player.floor_max_angle),
		"has_constant_speed": _player.floor_constant_speed,
		"blocks_on_wall": _player.floor_block_on_wall,
	}


func open_trapdoor() -> void:
	_trapdoor.disabled = true


## The targets that the player overlaps now, and never did before.
func newly_reached() -> Array:
	if _targets.is_empty():
		return []
	var body: Array[Dictionary] = _shapes_of(_player)
	var reached: Array = _targets.keys().filter(
		func(target: int) -> bool: return _overlap(body, _targets[target])
	)
	for target: int in reached:
		_targets.erase(target)
	return reached


func _add_player(instance: Node) -> void:
	_world.add_child(instance)
	var bodies: Array = [instance] + instance.find_children("*", "PhysicsBody2D", true, false)
	for body: Node in bodies:
		if _player == null and body is PhysicsBody2D:
			_player = body


## Swaps the level's collision for some boxes. Its scripts stay, since they set the player up.
func _build_room(room: Dictionary) -> void:
	for node: Node in _tree.root.find_children("*", "", true, false):
		_remove_collision(node)
	_tree.node_added.connect(_on_node_added)
	_room = StaticBody2D.new()
	_room.collision_layer = _player.collision_mask
	_room.position = feet() + Vector2(0.0, 0.5)
	for box: Array in room["boxes"]:
		_room.add_child(_box_shape(_rect(box)))
	if room["trapdoor"] != null:
		_trapdoor = _box_shape(_rect(room["trapdoor"]))
		_room.add_child(_trapdoor)
		_player.global_position.y += _rect(room["trapdoor"]).position.y
	_tree.root.add_child(_room)


func _on_node_added(node: Node) -> void:
	_remove_collision.call_deferred(node)


func _remove_collision(node: Variant) -> void:
	if not is_instance_valid(node) or not has_player() or node == _room:
		return
	if node == _player or _player.is_ancestor_of(node):
		return
	if node is CollisionObject2D:
		node.collision_layer = 0
		node.collision_mask = 0
	elif node.is_class("TileMap") or node.is_class("TileMapLayer"):
		node.clear()


## Watches the shapes of the area at each target, or the target's box where there is none.
func _watch(boxes: Array) -> void:
	var areas: Array[Array] = []
	for area: Area2D in _world.find_children("*", "Area2D", true, false):
		areas.append(_shapes_of(area))
	for target: int in boxes.size():
		var box: Rect2 = _rect(boxes[target])
		var plain: CollisionShape2D = _box_shape(box)
		_targets[target] = [{"shape": plain.shape, "transform": plain.transform}]
		plain.free()
		for shapes: Array in areas:
			if not shapes.is_empty() and _is_same_place(_bounds(shapes), box):
				_targets[target] = shapes


static func _shapes_of(object: CollisionObject2D) -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	for id: int in object.get_shape_owners():
		if object.is_shape_owner_disabled(id):
			continue
		var placed: Transform2D = object.global_transform * object.shape_owner_get_transform(id)
		for index: int in object.shape_owner_get_shape_count(id):
			shapes.append({"shape": object.shape_owner_get_shape(id, index), "transform": placed})
	return shapes


static func _overlap(these: Array, those: Array) -> bool:
	for this: Dictionary in these:
		for that: Dictionary in those:
			if this["shape"].collide(this["transform"], that["shape"], that["transform"]):
				return true
	return false


static func _bounds(shapes: Array) -> Rect2:
	var bounds: Rect2 = shapes[0]["transform"] * shapes[0]["shape"].get_rect()
	for placed: Dictionary in shapes:
		bounds = bounds.merge(placed["transform"] * placed["shape"].get_rect())
	return bounds


static func _is_same_place(a: Rect2, b: Rect2) -> bool:
	return maxf(a.position.distance_to(b.position), a.end.distance_to(b.end)) < SAME_PLACE


static func _box_shape(box: Rect2) -> CollisionShape2D:
	var node: CollisionShape2D = CollisionShape2D.new()
	node.shape = RectangleShape2D.new()
	node.shape.size = box.size
	node.position = box.get_center()
	return node


static func _point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


static func _rect(sides: Array) -> Rect2:
	return Rect2(sides[0], sides[1], sides[2] - sides[0], sides[3] - sides[1])
