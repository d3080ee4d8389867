//! The `hangtime` command.

fn main() {}
