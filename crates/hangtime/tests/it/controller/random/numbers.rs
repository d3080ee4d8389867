//! A small seeded generator (SplitMix64), so that a failure is named by one number.

use hangtime::Input;

#[derive(Clone)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.next() % count as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A number with two decimals, as a designer might type.
    pub fn length(&mut self, low: f64, high: f64) -> f64 {
        (self.between(low, high) * 100.0).round() / 100.0
    }

    /// An end of the range, or a number of any magnitude within it.
    pub fn extreme(&mut self, low: f64, high: f64) -> f64 {
        let any = (high * libm::pow(10.0, self.between(-12.0, 0.0))).clamp(low, high);
        self.pick(&[low, high, any, any])
    }

    pub fn input(&mut self) -> Input {
        let stick = Input::NONE.with_stick(self.between(-1.0, 1.0));
        let steering =
            self.pick(&[Input::LEFT, Input::RIGHT, Input::LEFT, Input::RIGHT, Input::NONE, stick]);
        let buttons = [(Input::JUMP, 3), (Input::UP, 4), (Input::DOWN, 6), (Input::DASH, 8)];
        buttons
            .iter()
            .fold(steering, |input, &(button, odds)| input.with(button, self.one_in(odds)))
    }
}
