//! Damaged files give a level or an error, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

pub(super) const WORDS: &[&str] = &[
    "",
    "0",
    "-1",
    "1",
    "7",
    "0.5",
    "1e308",
    "1e-320",
    "-1e9",
    "4294967295",
    "2147483650",
    "NaN",
    "null",
    "true",
    "\"",
    "<",
    "[",
    "\n",
    ",",
    "地",
    "Slope",
    "Player",
    "cave.tsx",
    "coin.tx",
    "level",
];

/// Replaces whole words and numbers, which leaves most of the syntax standing.
pub(super) fn mutated(text: &str, edits: &[(Index, &str, bool)]) -> String {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    let pieces = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b));
    let mut pieces: Vec<&str> = pieces.map(|piece| str::from_utf8(piece).unwrap()).collect();
    for &(place, word, at_a_number) in edits {
        let from = place.index(pieces.len());
        let number = pieces[from..].iter().position(|piece| piece.parse::<u32>().is_ok());
        pieces[from + number.filter(|_| at_a_number).unwrap_or(0)] = word;
    }
    pieces.concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_sample_is_read_or_refused(
        (name, text) in select(SAMPLES),
        edits in prop::collection::vec((any::<Index>(), select(WORDS), prop::bool::weighted(0.7)), 1..4),
    ) {
        let damaged = mutated(text, &edits);
        let level = match name {
            "cave.tsx" | "coin.tx" => sample("cave.tmx"),
            "world/Attic.ldtkl" => sample("world.ldtk"),
            _ => &damaged,
        };
        match try_read(level, "", &[(name, &damaged)]) {
            Ok(levels) => prop_assert!(levels.iter().all(|it| !contents(it).contains("NaN,"))),
            Err(error) => prop_assert!(!error.file.is_empty() && !error.problem.is_empty()),
        }
    }
}
