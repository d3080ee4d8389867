### Reading levels.
