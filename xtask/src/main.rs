//! Build, test and benchmark chores.

fn main() {}
