//! Runs suites and sums them up.

use std::env;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use crate::tools::Missing;

/// A named group of checks.
pub struct Suite {
    name: &'static str,
    about: &'static str,
    run: fn(&Shell) -> Result<()>,
    is_on_request: bool,
}

impl Suite {
    /// `run` starts at the top of the checkout. It is skipped if it fails with [`Missing`].
    pub const fn new(
        name: &'static str,
        about: &'static str,
        run: fn(&Shell) -> Result<()>,
    ) -> Self {
        Self { name, about, run, is_on_request: false }
    }

    /// Runs only when it is named.
    pub const fn on_request(self) -> Self {
        Self { is_on_request: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Passed,
    Failed,
    Skipped,
}

struct Outcome {
    name: &'static str,
    verdict: Verdict,
    reason: String,
    time: Duration,
}

/// Prints what each suite is for.
pub fn list(suites: &[Suite]) {
    for Suite { name, about, .. } in suites {
        println!("{name:<14} {about}");
    }
}

/// Runs the named suites, or the usual ones if none is named. A failure does not stop the later ones.
pub fn run(sh: &Shell, suites: &[Suite], names: &[&str]) -> Result<()> {
    let in_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
    let outcomes: Vec<Outcome> =
        select(suites, names)?.into_iter().map(|suite| run_one(sh, suite, in_ci)).collect();

    println!();
    for Outcome { name, verdict, reason, time } in &outcomes {
        let verdict = format!("{verdict:?}").to_lowercase();
        let row = format!("{name:<14} {verdict:<8} {:>6.1} s  {reason}", time.as_secs_f64());
        println!("{}", row.trim_end());
    }
    let [passed, failed, skipped] = [Verdict::Passed, Verdict::Failed, Verdict::Skipped]
        .map(|verdict| outcomes.iter().filter(|outcome| outcome.verdict == verdict).count());
    println!("\nsuites: {passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "run one suite again with `cargo xtask test SUITE`");
    Ok(())
}

fn select<'a>(suites: &'a [Suite], names: &[&str]) -> Result<Vec<&'a Suite>> {
    if names.is_empty() {
        return Ok(suites.iter().filter(|suite| !suite.is_on_request).collect());
    }
    let find = |name: &&str| {
        suites.iter().find(|suite| suite.name == *name).with_context(|| {
            let known: Vec<&str> = suites.iter().map(|suite| suite.name).collect();
            format!("there is no suite `{name}`; choose from {}", known.join(", "))
        })
    };
    names.iter().map(find).collect()
}

fn run_one(sh: &Shell, suite: &Suite, in_ci: bool) -> Outcome {
    eprintln!("\n=== {}: {}", suite.name, suite.about);
    let start = Instant::now();
    // A copy, so that one suite's folder and variables never reach the next.
    let result = (suite.run)(&sh.clone());
    Outcome {
        name: suite.name,
        verdict: judge(&result, in_ci),
        reason: result.err().map(|error| format!("{error:#}")).unwrap_or_default(),
        time: start.elapsed(),
    }
}

fn judge(result: &Result<()>, in_ci: bool) -> Verdict {
    let Err(error) = result else { return Verdict::Passed };
    match error.downcast_ref::<Missing>() {
        Some(missing) if !(in_ci && missing.required_in_ci) => Verdict::Skipped,
        _ => Verdict::Failed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_is_a_skip_at_home_and_a_failure_in_ci() {
        let result = Err(Missing::new("node", "install it")).context("while testing");
        assert_eq!(judge(&result, false), Verdict::Skipped);
        assert_eq!(judge(&result, true), Verdict::Failed);
    }

    #[test]
    fn an_optional_program_may_be_missing_in_ci() {
        let result = Err(Missing::new("godot", "install it").optional().into());
        assert_eq!(judge(&result, true), Verdict::Skipped);
    }

    #[test]
    fn any_other_error_is_a_failure() {
        assert_eq!(judge(&Err(anyhow::anyhow!("exit status 1")), false), Verdict::Failed);
    }

    #[test]
    fn an_unknown_suite_is_refused_with_the_known_names() {
        let suites = [Suite::new("fmt", "", |_| Ok(()))];
        let error = select(&suites, &["fmt", "fnt"]).err().expect("`fnt` is unknown");
        assert_eq!(error.to_string(), "there is no suite `fnt`; choose from fmt");
    }
}
