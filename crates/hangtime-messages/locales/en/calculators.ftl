### Jumps, throws, speeds and points.
