//! How a command ends.

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    /// The answer is no: an unreachable goal, a target out of range.
    Finding = 1,
    BadInput = 2,
    Undecided = 3,
}

impl From<&hangtime_app::Error> for Status {
    fn from(error: &hangtime_app::Error) -> Self {
        if error.is_finding { Self::Finding } else { Self::BadInput }
    }
}

impl From<hangtime_reach::Status> for Status {
    fn from(status: hangtime_reach::Status) -> Self {
        match status {
            hangtime_reach::Status::Works => Self::Fine,
            hangtime_reach::Status::Undecided => Self::Undecided,
            hangtime_reach::Status::Fails => Self::Finding,
        }
    }
}
