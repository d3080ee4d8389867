//! A check in stages.

use hangtime_reach::{Checker, Options, Scope, Stage, Verdict, check};

use crate::generate::{side_scroller, tunings};
use crate::support::{checked_with, grid, tuned};

const LEDGE_AND_HIGH_COIN: &str =
    "..o..... ........ ........ ........ ........ .......G S....### ########";

#[test]
fn each_stage_adds_its_part() {
    let (level, profile) = (grid(LEDGE_AND_HIGH_COIN), tuned(|_| {}));
    let mut checker = Checker::new(&level, &profile, &Options::new()).unwrap();
    let parts = Stage::ALL.iter().map(|&stage| {
        let check = checker.run_to(stage);
        assert_eq!((check.stage, check.goal().unwrap().verdict), (stage, Verdict::Reachable));
        let has_height = check.pickups.iter().any(|coin| coin.jump_height.is_some());
        (check.pickups.len(), check.jumps.len(), has_height)
    });
    let expected = [(0, 0, false), (1, 0, false), (1, 1, false), (1, 1, true)];
    assert_eq!(parts.collect::<Vec<_>>(), expected);
}

#[test]
fn stopping_between_stages_changes_no_result() {
    for (name, profile) in tunings() {
        let level = side_scroller(4..5, 120);
        let mut checker = Checker::new(&level, &profile, &Options::new()).unwrap();
        for stage in [Stage::Goal, Stage::Goal, Stage::Windows, Stage::Verdicts] {
            checker.run_to(stage);
        }
        assert_eq!(checker.finish(), check(&level, &profile, &Options::new()).unwrap(), "{name}");
    }
}

#[test]
fn a_check_of_verdicts_has_no_windows_gaps_or_heights_unless_a_window_is_a_finding() {
    let (level, profile) = (grid(LEDGE_AND_HIGH_COIN), tuned(|_| {}));
    let options = Options::new().scope(Scope::Verdicts);
    let check = checked_with(&level, &profile, options);
    let coin = &check.pickups[0];
    assert_eq!((coin.verdict, coin.gap, coin.jump_height), (Verdict::Unreachable, None, None));
    assert_eq!((check.stage, check.jumps.len()), (Stage::Verdicts, 0));
    assert_eq!(checked_with(&level, &profile, options.min_window(4)).jumps.len(), 1);
}

#[test]
fn a_long_stage_reports_its_progress() {
    let length = 3_000;
    let level = grid(&format!("S{}G {}", ".".repeat(length - 2), "####.".repeat(length / 5)));
    let profile = tuned(|settings| settings.tick_rate = 1000.0);
    let mut checker = Checker::new(&level, &profile, &Options::new().scope(Scope::Goal)).unwrap();
    let mut decided = Vec::new();
    checker.run_to_with_progress(Stage::Goal, |progress| decided.push(progress.decided));
    assert!(decided.len() > 2 && decided.is_sorted_by(|a, b| a < b), "{decided:?}");
}
