//! A recording of inputs.

use alloc::vec::Vec;
use core::fmt;

use crate::Input;

/// One input for each tick, kept as steps of equal inputs.
///
/// ```
/// # use hangtime::{Input, Inputs};
/// let mut inputs = Inputs::new();
/// inputs.push(30, Input::RIGHT);
/// inputs.push(20, Input::RIGHT | Input::JUMP);
/// inputs.push(10, Input::NONE);
/// assert_eq!(inputs.to_string(), "30 right; 20 right jump; 10");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Inputs {
    steps: Vec<(u32, Input)>,
}

impl Inputs {
    /// No ticks.
    pub const fn new() -> Self {
        Self { steps: Vec::new() }
    }

    /// Adds some ticks of one input at the end.
    pub fn push(&mut self, ticks: u32, input: Input) {
        match self.steps.last_mut() {
            _ if ticks == 0 => {}
            Some((count, last)) if *last == input && ticks <= u32::MAX - *count => *count += ticks,
            _ => self.steps.push((ticks, input)),
        }
    }

    /// Each step's count of ticks, and what is held for them.
    pub fn steps(&self) -> impl Iterator<Item = (u32, Input)> + Clone {
        self.steps.iter().copied()
    }

    /// The input of each tick.
    pub fn iter(&self) -> impl Iterator<Item = Input> + Clone {
        self.steps().flat_map(|(ticks, input)| core::iter::repeat_n(input, ticks as usize))
    }

    /// The number of ticks.
    pub fn ticks(&self) -> u64 {
        self.steps().map(|(ticks, _)| u64::from(ticks)).sum()
    }
}

impl FromIterator<Input> for Inputs {
    fn from_iter<I: IntoIterator<Item = Input>>(ticks: I) -> Self {
        let mut inputs = Self::new();
        ticks.into_iter().for_each(|input| inputs.push(1, input));
        inputs
    }
}

/// The form that `hangtime run --inputs` takes.
impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (ticks, input)) in self.steps().enumerate() {
            let before = if index == 0 { "" } else { "; " };
            let gap = if input == Input::NONE { "" } else { " " };
            write!(f, "{before}{ticks}{gap}{input}")?;
        }
        Ok(())
    }
}
