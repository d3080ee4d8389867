//! Inputs and the clock. An input crosses as one word: a bit for each button, and above them the
//! stick in thousandths.

use hangtime::{Input, Inputs, TICK_RATES};
use hangtime_messages::msg;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown};

const STICK_SHIFT: u32 = 8;
const FULL_TILT: f64 = 1000.0;

pub fn unpack(word: i32) -> Input {
    let stick = Input::NONE.with_stick(f64::from(word >> STICK_SHIFT) / FULL_TILT);
    let buttons = Input::BUTTONS.iter().enumerate();
    buttons.fold(stick, |input, (bit, &(_, button))| input.with(button, word & 1 << bit != 0))
}

pub fn unpack_all(words: &[i32]) -> Inputs {
    words.iter().copied().map(unpack).collect()
}

fn pack(input: Input) -> i32 {
    let tilt = input.with(Input::LEFT | Input::RIGHT, false).axis();
    let stick = ((tilt * FULL_TILT).round() as i32) << STICK_SHIFT;
    let buttons = Input::BUTTONS.iter().enumerate();
    buttons.fold(stick, |word, (bit, &(_, button))| word | i32::from(input.holds(button)) << bit)
}

#[wasm_bindgen]
pub fn parse_inputs(text: &str) -> Result<Vec<i32>> {
    Ok(hangtime_formats::inputs::read("inputs", text)?.iter().map(pack).collect())
}

#[wasm_bindgen]
pub fn format_inputs(words: &[i32]) -> String {
    unpack_all(words).to_string()
}

#[wasm_bindgen]
pub struct Clock(hangtime::Clock);

#[wasm_bindgen]
impl Clock {
    #[wasm_bindgen(constructor)]
    pub fn new(tick_rate: f64) -> Result<Self> {
        if !TICK_RATES.contains(&tick_rate) {
            let (least, most) = TICK_RATES.into_inner();
            return Err(Thrown::in_key(
                "tickRate",
                msg!("value-outside", least = least.to_string(), most = most.to_string()),
            ));
        }
        Ok(Self(hangtime::Clock::new(tick_rate)))
    }

    pub fn frame(&mut self, seconds: f64, held: i32) {
        self.0.frame(seconds, unpack(held));
    }

    pub fn tick(&mut self) -> Option<i32> {
        self.0.tick().map(pack)
    }

    pub fn blend(&self) -> f64 {
        self.0.blend()
    }
}
