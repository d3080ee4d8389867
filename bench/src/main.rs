//! Times a character's step beside two peers. Run it with `cargo xtask bench [--json]`.
//! `docs/performance.md` has the method and the results.

mod movers;
mod scene;
mod timing;

use std::env;
use std::process::ExitCode;

use serde_json::{Map, Value, json};

use movers::macroquad::Macroquad;
use movers::ours::{Hangtime, STATE_BYTES};
use movers::rapier::{Rapier, Setup};
use scene::{COLUMNS, ROWS, Scene, TICKS};
use timing::{Round, medians, play};

const CHARACTERS: usize = 1000;
const ROUNDS: usize = 15;

fn main() -> ExitCode {
    match env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "" => Results::measure().print_table(),
        "--json" => println!("{:#}", Results::measure().to_json()),
        // One round of our own step and nothing else, to be run under a profiler.
        "--profile" => {
            let scene = Scene::new(CHARACTERS);
            println!("{:.1} ns a step", play(&scene, &mut Hangtime::new(&scene, 1)).step_ns);
        }
        other => {
            eprintln!("error: `{other}` is not an option; give --json, --profile or nothing");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

struct Results {
    /// Ours comes first.
    movers: Vec<(&'static str, Round)>,
    rapier_setup: Setup,
}

impl Results {
    fn measure() -> Self {
        let rapier_setup = fastest_rapier_setup();
        let scene = &Scene::new(CHARACTERS);
        let mut ours = Hangtime::new(scene, 1);
        let mut large = Hangtime::new(scene, 10).in_last_room();
        let mut spread = Hangtime::new(scene, 10);
        let mut shaped = Hangtime::on_shaped_tiles(scene);
        let mut boxes = Hangtime::on_boxes(scene);
        let mut rapier = Rapier::new(scene, rapier_setup);
        let entries: [(_, &mut dyn FnMut() -> Round); _] = [
            ("hangtime", &mut || play(scene, &mut ours)),
            ("hangtime_100x_level", &mut || play(scene, &mut large)),
            ("hangtime_100x_spread", &mut || play(scene, &mut spread)),
            ("hangtime_shaped_tiles", &mut || play(scene, &mut shaped)),
            ("hangtime_free_boxes", &mut || play(scene, &mut boxes)),
            // Its characters live in its world, so each round needs a new one.
            ("macroquad_platformer", &mut || play(scene, &mut Macroquad::new(scene))),
            ("rapier", &mut || play(scene, &mut rapier)),
        ];
        let (names, mut contestants): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
        let movers = names.into_iter().zip(medians(ROUNDS, &mut contestants)).collect();
        Self { movers, rapier_setup }
    }

    fn print_table(&self) {
        println!("{CHARACTERS} characters, {TICKS} ticks, {COLUMNS}x{ROWS} tiles.");
        println!("Thread CPU time, median of {ROUNDS} interleaved rounds.\n");
        println!("mover                  ns a step   relative   grounded   allocations");
        let (_, ours) = self.movers[0];
        for (name, Round { step_ns, grounded, allocations }) in &self.movers {
            let (relative, percent) = (step_ns / ours.step_ns, grounded * 100.0);
            println!(
                "{name:<22} {step_ns:>9.1} {relative:>10.2} {percent:>9.0}% {allocations:>13}"
            );
        }
        println!("\nA hangtime character is {STATE_BYTES} bytes.");
        println!("Rapier's fastest of {} set-ups: {}.", Setup::all().len(), self.rapier_setup);
        println!("Rapier handles any shape; this compares the movers on plain tiles only.");
    }

    fn to_json(&self) -> Value {
        let column = |value: fn(&Round) -> Value| -> Map<_, _> {
            self.movers.iter().map(|(name, round)| (name.to_string(), value(round))).collect()
        };
        json!({
            "step_ns": column(|round| round.step_ns.into()),
            "grounded": column(|round| round.grounded.into()),
            "allocations": column(|round| round.allocations.into()),
            "state_bytes": STATE_BYTES,
            "rapier_setup": self.rapier_setup.to_string(),
        })
    }
}

/// Tries every set-up on a smaller crowd, so that Rapier is measured at its best.
fn fastest_rapier_setup() -> Setup {
    let (scene, setups) = (&Scene::new(CHARACTERS / 25), Setup::all());
    let rapiers = setups.iter().map(|&setup| Rapier::new(scene, setup));
    let mut heats: Vec<_> = rapiers.map(|mut rapier| move || play(scene, &mut rapier)).collect();
    let results = setups.into_iter().zip(medians(3, &mut heats));
    results.min_by(|a, b| a.1.step_ns.total_cmp(&b.1.step_ns)).expect("there are set-ups").0
}
