@tool
extends EditorPlugin
## Runs `hangtime check` on a scene when it is saved, and shows the answer in a dock and over the
## 2D view. It needs Godot 4.4 or later. `hangtime export godot-addon` wrote this folder.

const Command := preload("command.gd")
const Dock := preload("dock.gd")
const Overlay := preload("overlay.gd")
const Words := preload("words.gd")

var dock: Dock
var _command: Command
var _overlay: Overlay = Overlay.new()
## The control that the editor lays over the 2D view.
var _view: Control
## For each scene's path, its level as `check --json` reports it, or the text of an error.
var _answers: Dictionary = {}


func _enter_tree() -> void:
	_command = Command.new()
	_command.answered.connect(_on_answered)
	add_child(_command)
	dock = Dock.new()
	dock.check_requested.connect(func() -> void: _check(_open_scene()))
	dock.place_chosen.connect(_go_to)
	dock.drawing_toggled.connect(func(_is_on: bool) -> void: update_overlays())
	add_control_to_dock(DOCK_SLOT_RIGHT_BL, dock)
	scene_saved.connect(_check)
	scene_changed.connect(func(_root: Node) -> void: _show())
	EditorInterface.get_selection().selection_changed.connect(update_overlays)
	set_force_draw_over_forwarding_enabled()
	_show()


func _exit_tree() -> void:
	EditorInterface.get_selection().selection_changed.disconnect(update_overlays)
	remove_control_from_docks(dock)
	dock.free()
	_command.queue_free()
	if is_instance_valid(_view):
		_view.queue_redraw()


func _forward_canvas_force_draw_over_viewport(view: Control) -> void:
	_view = view
	if dock.is_drawing():
		_overlay.draw(view, _to_view(), _selected_place())


func _open_scene() -> String:
	var root: Node = EditorInterface.get_edited_scene_root()
	return root.scene_file_path if root else ""


func _check(scene: String) -> void:
	if scene.ends_with(".tscn"):
		_command.check(scene)
		_show()


func _on_answered(scene: String, answer: Variant) -> void:
	_answers[scene] = answer
	_show()


func _show() -> void:
	var scene: String = _open_scene()
	var answer: Variant = _answers.get(scene, Words.NOT_CHECKED)
	_overlay.show_level(answer if answer is Dictionary else {})
	if _command.is_checking(scene):
		dock.show_text(Words.CHECKING)
	elif answer is Dictionary:
		dock.show_level(answer)
	else:
		dock.show_text(answer)
	update_overlays()


## From the scene's pixels to the view's.
func _to_view() -> Transform2D:
	return EditorInterface.get_editor_viewport_2d().global_canvas_transform


## Where the selected node is, or null.
func _selected_place() -> Variant:
	for node: Node in EditorInterface.get_selection().get_selected_nodes():
		if node is Node2D and node != EditorInterface.get_edited_scene_root():
			return (node as Node2D).global_position
	return null


## The editor has no call that pans the 2D view, so this moves the view's scroll bars.
func _go_to(place: Vector2) -> void:
	EditorInterface.set_main_screen_editor("2D")
	_overlay.chosen = place
	if is_instance_valid(_view):
		var shift: Vector2 = place - _to_view().affine_inverse() * (_view.size / 2.0)
		for bar: Node in _view.get_children():
			if bar is ScrollBar:
				(bar as ScrollBar).value += shift.x if bar is HScrollBar else shift.y
	update_overlays()
