//! Traces, as games write them and as spreadsheets save them.

use hangtime::{Input, Vec2};
use hangtime_formats::trace::{MAX_ROWS, Trace, read};

const CLEAN: &str = "run,time,x,y,input\n走る,0,0,0,\n走る,0.02,1.5,-2,right jump\nb,0,7,0,\nb,0.02,6,0,stick=-0.5\n";

fn parsed(text: impl AsRef<[u8]>) -> Trace {
    read("t.csv", text.as_ref()).unwrap()
}

fn refusal(text: &str) -> String {
    read("t.csv", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn each_new_name_starts_a_run() {
    let trace = parsed(CLEAN);
    let names: Vec<_> = trace.runs.iter().map(|run| run.name.as_deref().unwrap()).collect();
    let row = trace.runs[0].rows[1];
    assert_eq!((names, trace.tick_rate), (vec!["走る", "b"], Some(50.0)));
    assert_eq!((row.position, row.input), (Vec2::new(1.5, -2.0), Input::RIGHT | Input::JUMP));
    assert_eq!(trace.runs[1].rows[1].input.axis(), -0.5);
}

#[test]
fn a_trace_reads_the_same_however_it_was_saved() {
    let saved = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', " , ").replace("time", "Time"),
        format!("\u{FEFF}Level one, take 2\n\n{CLEAN},,,,\n# the end\n"),
        CLEAN.replace("走る,0.02", ",0.02").replace("right jump", "\"Right, Jump\""),
    ];
    for text in saved {
        assert_eq!(parsed(&text), parsed(CLEAN), "{text}");
    }
    let wide: Vec<u8> =
        format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parsed(wide), parsed(CLEAN));
}

#[test]
fn rounded_times_give_the_round_rate_and_exact_ones_their_own() {
    let rate = |rate: f64, places: usize| {
        let rows: String = (0..100)
            .map(|tick| format!("{:.places$},0,0,\n", 5.0 + f64::from(tick) / rate))
            .collect();
        parsed(format!("time,x,y,input\n{rows}")).tick_rate.unwrap()
    };
    assert_eq!(
        [rate(60.0, 2), rate(120.0, 3), rate(144.0, 5), rate(59.94, 9)],
        [60.0, 120.0, 144.0, 59.94]
    );
}

#[test]
fn a_fault_is_refused_with_its_line_and_its_cause() {
    let cases = [
        ("x,y\n0,0\n", "t.csv: no row names the columns of a trace (input not found)"),
        ("x,y,x,input\n", "t.csv:1:1: two columns are called `x`"),
        ("x,y,input\n0,0,\n", "t.csv: the trace has no tick"),
        ("x,y,input\n0,0,\n\n1,NaN,\n", "t.csv:4:1: `y` must be a number, not \"NaN\""),
        ("x,y,input\n0,0,\n1,5,2,5,right\n", "t.csv:3:1: this row has more values"),
        ("x,y,input\n0,0,\n1,0,rigth\n", "t.csv:3:1: unknown button `rigth`"),
        ("x,y,input\n0,0,\n1e9,0,\n", "t.csv:3:1: this place is more than 100 million"),
        ("time,x,y,input\n0,0,0,\n16,0,0,\n", "t.csv: the rows are 16 s apart"),
    ];
    for (text, start) in cases {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}

#[test]
fn a_missing_row_is_refused_where_it_is_missing() {
    let rows: String = (0..50)
        .filter(|&tick| tick != 20)
        .map(|tick| format!("{},0,0,\n", f64::from(tick) / 50.0))
        .collect();
    assert!(
        refusal(&format!("time,x,y,input\n{rows}"))
            .starts_with("t.csv:22:1: this row comes 0.04 s after")
    );
}

#[test]
fn rows_past_the_limit_are_refused() {
    assert!(
        refusal(&format!("x,y,input\n{}", "0,0,\n".repeat(MAX_ROWS + 1))).contains("1000000 rows")
    );
}
