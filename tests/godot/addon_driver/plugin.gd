@tool
extends EditorPlugin
## Saves scenes in the editor, and writes what the hangtime dock then shows to `seen.json`.

const Words := preload("res://addons/hangtime/words.gd")


func _enter_tree() -> void:
	_run.call_deferred()


func _run() -> void:
	# The editor opens the main scene once it has imported the project.
	await scene_changed
	while EditorInterface.get_edited_scene_root() == null:
		await get_tree().process_frame
	await get_tree().create_timer(0.3).timeout
	var seen: Dictionary = {}
	seen.level = await _save("res://levels/two.tscn")
	seen.other = await _save("res://things/coin.tscn")
	EditorInterface.get_editor_settings().set_setting("hangtime/command", "/no/such/command")
	seen.missing = await _save("res://levels/one.tscn")
	FileAccess.open("res://seen.json", FileAccess.WRITE).store_string(JSON.stringify(seen))
	get_tree().quit()


func _save(scene: String) -> Dictionary:
	EditorInterface.open_scene_from_path(scene)
	await get_tree().create_timer(0.3).timeout
	EditorInterface.save_scene_as(scene, false)
	var dock: Node = get_tree().root.find_children("hangtime", "VBoxContainer", true, false)[0]
	var at_once: String = dock.status.text
	while dock.status.text == Words.CHECKING:
		await get_tree().process_frame
	var rows: Array[Dictionary] = []
	for row: TreeItem in dock.rows.get_root().get_children():
		rows.append({"text": row.get_text(0), "place": str(row.get_metadata(0))})
	return {"at_once": at_once, "status": dock.status.text, "rows": rows}
