@tool
extends Node
## Runs the `hangtime` command in the background. Its pipes are read a little on each frame, so the
## editor never waits for it.

## The answer is a level as `check --json` reports it, or else the text of an error.
signal answered(scene: String, answer: Variant)

const Words := preload("words.gd")

## The editor setting that holds the command's path, for when it is not on the PATH.
const SETTING: String = "hangtime/command"
const CHUNK_BYTES: int = 65536

## The scenes to check. The first is being checked.
var _scenes: PackedStringArray = []
var _process_info: Dictionary = {}
var _output: PackedByteArray = []
var _errors: PackedByteArray = []


func _enter_tree() -> void:
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.add_property_info(
		{"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE}
	)


func _exit_tree() -> void:
	_stop()


func _process(_delta: float) -> void:
	if _scenes.is_empty():
		return
	if _process_info.is_empty():
		_start()
		return
	# This is asked before the pipes are read, so that its last words are not lost.
	var has_ended: bool = not OS.is_process_running(_process_info.pid)
	_output.append_array(_drain(_process_info.stdio))
	_errors.append_array(_drain(_process_info.stderr))
	if has_ended:
		_process_info = {}
		_finish(_answer())


## Checks a scene. A check of it that is under way is out of date, and starts again.
func check(scene: String) -> void:
	if not is_checking(scene):
		_scenes.append(scene)
	elif _scenes[0] == scene:
		_stop()


func is_checking(scene: String) -> bool:
	return _scenes.has(scene)


func _start() -> void:
	var program: String = _find_program()
	if not program.is_empty():
		var file: String = ProjectSettings.globalize_path(_scenes[0])
		var arguments: PackedStringArray = ["check", file, "--json", "--map"]
		arguments.append_array(Words.LANGUAGE_FLAGS)
		_process_info = OS.execute_with_pipe(program, arguments, false)
	_output.clear()
	_errors.clear()
	if _process_info.is_empty():
		_finish(Words.NOT_INSTALLED)


func _stop() -> void:
	if not _process_info.is_empty() and OS.is_process_running(_process_info.pid):
		OS.kill(_process_info.pid)
	_process_info = {}


func _finish(answer: Variant) -> void:
	var scene: String = _scenes[0]
	_scenes.remove_at(0)
	answered.emit(scene, answer)


func _answer() -> Variant:
	var json: JSON = JSON.new()
	if json.parse(_output.get_string_from_utf8()) == OK and json.data is Dictionary:
		var levels: Array = json.data.get("levels", [])
		if not levels.is_empty():
			return levels[0]
	var errors: String = _errors.get_string_from_utf8().strip_edges()
	errors = errors.replace(ProjectSettings.globalize_path("res://"), "res://")
	return Words.NO_ANSWER if errors.is_empty() else errors


func _drain(pipe: FileAccess) -> PackedByteArray:
	var bytes: PackedByteArray = []
	var chunk: PackedByteArray = pipe.get_buffer(CHUNK_BYTES)
	while not chunk.is_empty():
		bytes.append_array(chunk)
		chunk = pipe.get_buffer(CHUNK_BYTES)
	return bytes


## An editor started from the desktop lacks the shell's PATH, so Cargo's folder is tried too.
func _find_program() -> String:
	var stated: String = EditorInterface.get_editor_settings().get_setting(SETTING)
	if not stated.is_empty():
		return stated if FileAccess.file_exists(stated) else ""
	var is_windows: bool = OS.has_feature("windows")
	var folders: PackedStringArray = OS.get_environment("PATH").split(";" if is_windows else ":")
	folders.append(OS.get_environment("USERPROFILE" if is_windows else "HOME") + "/.cargo/bin")
	for folder: String in folders:
		var path: String = folder.path_join("hangtime.exe" if is_windows else "hangtime")
		if path.is_absolute_path() and FileAccess.file_exists(path):
			return path
	return ""
