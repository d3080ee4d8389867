//! A random player, who presses every button that there is.

use hangtime::{Events, Input};

use super::dice::Dice;

/// How one button is played: the odds against pressing it on a tick, and against letting it go.
struct Habit {
    button: Input,
    press_odds: u32,
    release_odds: u32,
}

/// One attempt's way of playing. It mostly runs, as a player who tries for distance does.
pub(crate) struct Player {
    habits: Vec<Habit>,
    turn_odds: u32,
    input: Input,
}

impl Player {
    pub fn new(dice: &mut Dice) -> Self {
        let steering = Input::LEFT | Input::RIGHT;
        let buttons = Input::BUTTONS.iter().filter(|(_, button)| !steering.holds(*button));
        let habit = |&(_, button): &(&str, Input)| Habit {
            button,
            press_odds: dice.pick(if button == Input::JUMP { &[2, 6, 20] } else { &[6, 40, 400] }),
            release_odds: dice.pick(&[2, 8, 40]),
        };
        Self {
            habits: buttons.map(habit).collect(),
            turn_odds: dice.pick(&[4, 25, 200]),
            input: dice.pick(&[Input::LEFT, Input::RIGHT]),
        }
    }

    /// The input that follows a tick with these events.
    pub fn next(&mut self, dice: &mut Dice, events: Events) -> Input {
        if dice.one_in(self.turn_odds) {
            let sides = [Input::LEFT, Input::LEFT, Input::RIGHT, Input::RIGHT, Input::NONE];
            let tilt = if dice.one_in(2) { dice.between(-1.0, 1.0) } else { 0.0 };
            let released = self.input.with(Input::LEFT | Input::RIGHT, false).with_stick(tilt);
            self.input = released | dice.pick(&sides);
        }
        // The tick after a ledge, a wall or a landing is where two rules meet.
        let is_eventful = !events.is_empty();
        for habit in &self.habits {
            let is_held = self.input.holds(habit.button);
            let odds = if is_held { habit.release_odds } else { habit.press_odds };
            let changes = dice.one_in(odds) || (is_eventful && dice.one_in(5));
            self.input = self.input.with(habit.button, is_held != changes);
        }
        self.input
    }
}
