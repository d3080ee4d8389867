use hangtime_formats::quantity::Dimension::{self, *};
use hangtime_formats::quantity::{Gravity, Pair, Quantity, QuantityError, Scale};

fn value(text: &str, dimension: Dimension) -> Result<f64, QuantityError> {
    text.parse::<Quantity>()?.resolve(dimension, Scale::default())
}

const SPELLINGS: &[(Dimension, f64, &[&str])] = &[
    (Length, 48.0, &["48", "+48.", "4.8e1", "48px", "48 Pixels", "3 tiles", "3TILE", "４８"]),
    (Length, -1500.0, &["-1_500", "−1500", "－１５００\u{3000}ｐｘ", " -1.5E3 px "]),
    (Time, 0.1, &[".1", "0.1 s", "100 ms", "6 ticks", "6frames", "6f", "1/10 secs", "０．１"]),
    (Speed, 600.0, &["600 px/s", "10 px/frame", "37.5 tiles / s", "10 pixels per tick"]),
    (Acceleration, 1800.0, &["0.5 px/frame^2", "1800 px/s²", "1800px/s/s", "30 px/s/tick"]),
    (Acceleration, 16.0, &["1 tile/s2", "1 tile per second squared", "16 px/s**2"]),
    (Angle, 180.0, &["180°", "180 deg", "180 Degrees", "3.141592653589793 rad"]),
    (Rate, 50.0, &["50", "50Hz", "50 fps", "50 ticks/s"]),
    (Number, 1.5, &["1.5", "150%", "1.5x", "3/2", "1½", "2分の3", "1.5倍", "1.5F", "3f/2f"]),
    (Length, 5.0, &["5 m", "5m", "5 metres", "５メートル", "5f", "5.0f;", "5f m", "5ドット"]),
    (Time, 0.1, &["6フレーム", "６ﾌﾚｰﾑ", "0。1秒", "100ミリ秒", "6F"]),
    (Speed, 5.0, &["5f", "5 m/s", "5m/秒", "秒速5m", "5メートル毎秒", "5㎧", "5 px／秒"]),
    (Acceleration, -9.81, &["-9.81f", "ー9.81 m/s²", "-9.81メートル毎秒毎秒", "-9.81 m/秒の2乗"]),
    (Acceleration, 1800.0, &["0.5ピクセル/フレーム²", "0.5 px/f^2"]),
];

#[test]
fn every_spelling_of_a_value_reads_the_same() {
    for &(dimension, expected, texts) in SPELLINGS {
        for text in texts {
            assert_eq!(value(text, dimension), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_printed_quantity_reads_back_unchanged() {
    for text in SPELLINGS.iter().flat_map(|(_, _, texts)| *texts).chain(&["1e300", "1e-9 s"]) {
        let quantity: Quantity = text.parse().unwrap();
        assert_eq!(quantity.to_string().parse(), Ok(quantity), "{text}");
    }
}

#[test]
fn ticks_and_tiles_follow_the_scale() {
    let speed: Quantity = "2 tiles/tick".parse().unwrap();
    assert_eq!(speed.resolve(Speed, Scale::new(50.0, 8.0)), Ok(800.0));
    assert_eq!(speed.restate(1200.0, Scale::new(50.0, 8.0)).to_string(), "3 tiles/tick");
}

#[test]
fn mistakes_are_refused_with_the_fix() {
    for (text, fix) in [
        ("", "write a number"),
        ("high", "not a number"),
        ("1.2.3", "not a number"),
        ("1 500", "not a number"),
        ("1,5", "with a point"),
        ("NaN", "finite"),
        ("-inf px", "finite"),
        ("1e999", "finite"),
        ("1e308 tiles", "finite"),
        ("1/0", "finite"),
        ("3 tlies", "did you mean `tile`"),
        ("3 px/frmae", "did you mean `px/frame`"),
        ("3 furlongs", "use px, tiles"),
        ("3 px^2", "unknown unit"),
        ("3 px/", "unknown unit"),
        ("６フレーム", "`６フレーム` is a time"),
        ("6 ticks", "is a time, but a length is needed"),
    ] {
        let message = value(text, Length).unwrap_err().to_string();
        assert!(message.contains(fix), "{text}: {message}");
    }
}

#[test]
fn a_pair_has_two_parts_with_units_of_their_own() {
    let pair = |text: &str| {
        let in_pixels = |part: Quantity| part.resolve(Length, Scale::default());
        text.parse().and_then(|Pair(x, y)| Ok([in_pixels(x)?, in_pixels(y)?]))
    };
    for text in ["-32,16", "(-2 tiles, 1 tile)", "－３２，１６", "-2 tiles,16"] {
        assert_eq!(pair(text), Ok([-32.0, 16.0]), "{text}");
    }
    for text in ["3", "3,", "1,5,2", "3,4 tiles"] {
        assert!(pair(text).is_err(), "{text}");
    }
}

#[test]
fn a_metre_is_the_scales_unit() {
    let mut scale = Scale::default();
    scale.pixels_per_unit = 32.0;
    let Pair(x, y) = "new Vector2(3f, 4 m/s)".parse().unwrap();
    assert_eq!([x, y].map(|it| it.resolve(Speed, scale)), [Ok(96.0), Ok(128.0)]);
}

#[test]
fn a_gravity_with_a_comma_is_a_vector_unless_it_may_be_one_number() {
    for text in ["0,-9.81", "-10,0", "(0,10)", "0,9.81", "0,+10", "0,10,0", "０、ー１０"] {
        assert!(matches!(text.parse(), Ok(Gravity::Vector(_))), "{text}");
    }
    for text in ["9,81", "-9,81", "1,800", "9,81 m/s²", "0,10"] {
        assert_eq!(text.parse::<Gravity>(), Err(QuantityError::CommaOrVector(text.into())));
    }
}
