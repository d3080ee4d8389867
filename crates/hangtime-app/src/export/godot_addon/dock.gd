@tool
extends VBoxContainer
## Lists a level's findings, the places that are undecided, and the warnings.

signal check_requested
signal drawing_toggled(is_on: bool)
signal place_chosen(place: Vector2)

const Overlay := preload("overlay.gd")
const Words := preload("words.gd")

var status: Label = Label.new()
var rows: Tree = Tree.new()
var _drawing: CheckBox = CheckBox.new()


func _init() -> void:
	name = "hangtime"
	var check: Button = Button.new()
	check.text = Words.CHECK
	check.pressed.connect(check_requested.emit)
	_drawing.text = Words.DRAW
	_drawing.button_pressed = true
	_drawing.toggled.connect(drawing_toggled.emit)
	var bar: HBoxContainer = HBoxContainer.new()
	bar.add_child(check)
	bar.add_child(_drawing)
	add_child(bar)

	status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	status.custom_minimum_size.x = 200
	add_child(status)
	rows.hide_root = true
	rows.hide_folding = true
	rows.allow_reselect = true
	rows.size_flags_vertical = Control.SIZE_EXPAND_FILL
	rows.item_selected.connect(_on_row_selected)
	add_child(rows)


func is_drawing() -> bool:
	return _drawing.button_pressed


func show_text(text: String) -> void:
	status.text = text
	rows.clear()
	rows.create_item()


func show_level(level: Dictionary) -> void:
	show_text(Words.GOAL[level.goal.verdict] if level.goal else Words.NO_GOAL)
	for finding: Dictionary in level.findings:
		_add_row(finding.message, "StatusError", Overlay.point(finding.at))
	for place: Dictionary in level.goals + level.pickups + level.forbidden:
		if place.verdict == "undecided":
			var text: String = "%s: %s" % [place.name, place.get("reason", "")]
			_add_row(text, "StatusWarning", Overlay.rectangle(place.area).get_center())
	if rows.get_root().get_child_count() == 0:
		_add_row(Words.NO_FINDINGS, "StatusSuccess", null)
	for warning: String in level.warnings:
		_add_row(warning, "NodeInfo", null)


func _add_row(text: String, icon: String, place: Variant) -> void:
	var row: TreeItem = rows.create_item()
	row.set_text(0, text)
	row.set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)
	row.set_icon(0, EditorInterface.get_editor_theme().get_icon(icon, "EditorIcons"))
	row.set_metadata(0, place)


func _on_row_selected() -> void:
	var place: Variant = rows.get_selected().get_metadata(0)
	if place is Vector2:
		place_chosen.emit(place)
