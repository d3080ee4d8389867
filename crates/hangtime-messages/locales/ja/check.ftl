### What the checker finds, and why it cannot decide.
