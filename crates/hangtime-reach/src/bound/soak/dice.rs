//! Random choices that favour the cases in which a bound goes wrong.

pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.0.u32(..odds.max(1)) == 0
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.usize(..count)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }

    /// Half of the large ones are whole, because whole numbers make things touch exactly.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        let value = low + self.0.f64() * (high - low);
        let is_whole = high - low > 4.0 && self.0.bool();
        if is_whole { value.round().clamp(low, high) } else { value }
    }

    /// Mostly between `low` and `high`, sometimes up to ten times as far, and sometimes an end.
    pub fn up_to_the_ends(&mut self, low: f64, high: f64, ends: [f64; 2]) -> f64 {
        match self.below(10) {
            0 => self.pick(&ends),
            1..=3 => self.between(high, 10.0 * high).min(ends[1]),
            _ => self.between(low, high),
        }
    }
}
