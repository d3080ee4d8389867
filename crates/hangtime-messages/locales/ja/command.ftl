### Files, flags and reports of the command.
