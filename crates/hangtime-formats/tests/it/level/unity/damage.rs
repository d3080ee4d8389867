//! A damaged project gives a level or an error, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::super::contents;
use super::super::mutations::{WORDS, mutated};
use super::*;

const FILES: &[&str] = &[
    CAVE,
    "Assets/Art/Tiles.png.meta",
    "Assets/Prefabs/Ledge.prefab",
    "Assets/Prefabs/Player.prefab",
    "Assets/Prefabs/Terrain.prefab",
    "ProjectSettings/Physics2DSettings.asset",
    "ProjectSettings/TimeManager.asset",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_project_is_read_or_refused(
        path in select(FILES),
        edits in prop::collection::vec((any::<Index>(), select(WORDS), prop::bool::weighted(0.9)), 1..4),
    ) {
        let project = Project::newest();
        let damaged = mutated(&project.text(path), &edits);
        match project.with(path, damaged).open(CAVE, "") {
            Ok(levels) => prop_assert!(!contents(&levels[0]).contains("NaN")),
            Err(error) => prop_assert!(!error.file.is_empty() && !error.problem.is_empty()),
        }
    }
}
