use hangtime::{Input, Inputs};
use hangtime_formats::inputs::read;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn inputs_read_the_same_however_they_are_spaced_and_spelled() {
    for text in [
        "30 right; 20 right jump; 10",
        "30 RIGHT;20 jump+right;10;",
        "３０ right；２０\u{3000}right jump；１０",
        "# run up\r\n10 right\r\n20 right\r\n0 left\r\n20 right, jump # leap; far\r\n\r\n1_0\r\n",
    ] {
        assert_eq!(read("", text).unwrap().to_string(), "30 right; 20 right jump; 10", "{text}");
    }
    assert_eq!(read("", " ").unwrap().ticks(), 0);
}

#[test]
fn a_bad_step_is_refused_with_its_place_and_the_fix() {
    for (text, place, fix) in [
        ("5; right", "1:4", "whole number"),
        ("-5 right", "1:1", "whole number"),
        ("1.5 right", "1:1", "whole number"),
        ("5 rihgt", "1:3", "did you mean `right`"),
        ("5\n5 wait", "2:3", "a count alone waits"),
        ("5 right, 6 jump", "1:10", "put `;` before it"),
        ("5 stick=NaN", "1:3", "from -1 to 1"),
        ("10000000; 1", "1:11", "10 million"),
        ("99999999999999999999999", "1:1", "10 million"),
    ] {
        let error = read("--inputs", text).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("--inputs:{place}: ")) && error.contains(fix),
            "{error}"
        );
    }
    assert_eq!(read("", "10000000").unwrap().ticks(), 10_000_000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printed_inputs_read_back_unchanged(
        steps in prop::collection::vec((0..50_u32, any::<[bool; 6]>(), -1.0..1.0), 0..12),
    ) {
        let mut inputs = Inputs::new();
        for (ticks, held, tilt) in steps {
            let buttons = Input::BUTTONS.iter().zip(held);
            let stick = Input::NONE.with_stick(tilt);
            inputs.push(ticks, buttons.fold(stick, |all, (button, held)| all.with(button.1, held)));
        }
        prop_assert_eq!(read("", &inputs.to_string()).unwrap(), inputs);
    }
}
