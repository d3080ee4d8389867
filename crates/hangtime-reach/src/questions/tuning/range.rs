//! The stretches of a sweep over which levels come out the same.

use crate::model::Status;

/// Values in a row that come out the same.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// How they come out.
    pub status: Status,
    /// Their positions among the values that were tried.
    pub indices: std::ops::Range<usize>,
    /// The first of them.
    pub low: f64,
    /// The last of them.
    pub high: f64,
}

/// Groups the values of a sweep, which come in rising order, by how the levels came out.
///
/// Every value is checked on its own, since a higher jump can break a level as well as a lower one.
///
/// ```
/// use hangtime_reach::{Status::{Fails, Works}, runs};
///
/// let runs = runs([(40.0, Fails), (48.0, Works), (56.0, Works), (64.0, Fails)]);
/// assert_eq!((runs[1].status, runs[1].low, runs[1].high), (Works, 48.0, 56.0));
/// ```
pub fn runs(trials: impl IntoIterator<Item = (f64, Status)>) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    for (index, (value, status)) in trials.into_iter().enumerate() {
        match runs.last_mut() {
            Some(run) if run.status == status => (run.high, run.indices.end) = (value, index + 1),
            _ => runs.push(Run { status, indices: index..index + 1, low: value, high: value }),
        }
    }
    runs
}
