//! How a caller lends its threads. The checker starts none, so it also runs where there are none.

/// A way of doing many independent jobs.
pub trait Workers {
    /// The result of each job, in the jobs' order.
    fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T>;
}

/// Does one job after another, on the calling thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct OneThread;

impl Workers for OneThread {
    fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
        jobs.iter().map(work).collect()
    }
}
