### The command's help.
