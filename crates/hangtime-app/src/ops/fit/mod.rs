//! Fitting a profile to traces of a game that exists.

mod report;
mod words;

use hangtime::{Key, Settings, TICK_RATES, Vec2};
use hangtime_fit::{Recording, Sample, Terrain, is_timer};
use hangtime_formats::level::LevelSettings;
use hangtime_formats::profile::{ProfileFile, to_toml};
use hangtime_formats::quantity::{Dimension, Quantity};
use hangtime_formats::trace::{self, MAX_ROWS, Trace};
use hangtime_messages::{Message, msg};

pub use report::FitReport;

use crate::open::Remark;
use crate::values::Units;
use crate::{Error, Result};

/// How to read traces.
#[derive(Clone, Debug, Default)]
pub struct FitRequest {
    /// The body's width and height, as `12x14`. It beats a trace's own columns.
    pub body: Option<String>,
    /// Ticks a second, for traces that have no times.
    pub tick_rate: Option<Quantity>,
    /// Whether `y` grows upward.
    pub is_y_up: bool,
}

/// A trace's file.
#[derive(Clone, Debug)]
pub struct TraceFile {
    /// What to call it.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

impl FitRequest {
    /// The profile that best explains all of these traces.
    pub fn answer(&self, files: &[TraceFile]) -> Result<FitReport> {
        let body = self.body.as_deref().map(body_size).transpose()?;
        let (mut traces, mut recordings, mut rows) = (Vec::new(), Vec::new(), 0);
        for TraceFile { name, bytes } in files {
            let trace = trace::read(name, bytes)?;
            rows += trace.runs.iter().map(|run| run.rows.len()).sum::<usize>();
            if rows > MAX_ROWS {
                return Err(Error::in_file(name, msg!("trace-too-long", limit = MAX_ROWS)));
            }
            recordings.extend(self.recordings(name, &trace, files.len() > 1));
            traces.push((name.as_str(), trace));
        }
        let (tick_rate, rate_warning) = self.tick_rate(&traces)?;
        let body = body.or_else(|| traces.iter().find_map(|(_, trace)| trace.body));

        let mut report = fit(&recordings, tick_rate, body)?;
        let body_warning = body.is_none().then(|| msg!("fit-no-body"));
        report
            .remarks
            .splice(..0, rate_warning.into_iter().chain(body_warning).map(Remark::warning));
        Ok(report)
    }

    fn recordings(&self, file: &str, trace: &Trace, has_siblings: bool) -> Vec<Recording> {
        let down = if self.is_y_up { -1.0 } else { 1.0 };
        let sample = |row: &trace::Row| Sample {
            position: Vec2::new(row.position.x, down * row.position.y),
            input: row.input,
        };
        let recording = |run: &trace::Run| Recording {
            name: match &run.name {
                Some(name) if has_siblings => format!("{file}: {name}"),
                Some(name) => name.clone(),
                None => file.to_owned(),
            },
            samples: run.rows.iter().map(sample).collect(),
            terrain: if run.name.is_some() { Terrain::Flat } else { Terrain::Unknown },
        };
        trace.runs.iter().map(recording).collect()
    }

    /// The rate that the traces' times give, else the one that was asked for, else the usual one.
    fn tick_rate(&self, traces: &[(&str, Trace)]) -> Result<(f64, Option<Message>)> {
        let asked =
            Units::default().optional("tick_rate", self.tick_rate, Dimension::Rate, TICK_RATES)?;
        let mut timed = traces.iter().filter_map(|(name, trace)| Some((*name, trace.tick_rate?)));
        let Some((first, rate)) = timed.next() else {
            let rate = asked.unwrap_or(Settings::new().tick_rate);
            return Ok((
                rate,
                asked.is_none().then(|| msg!("fit-no-rate", rate = rate.to_string())),
            ));
        };
        if let Some((name, other)) = timed.find(|&(_, other)| (other / rate - 1.0).abs() > 0.005) {
            let problem = msg!(
                "fit-rates-differ",
                rate = other.to_string(),
                first,
                first_rate = rate.to_string()
            );
            return Err(Error::in_file(name, problem));
        }
        let is_overruled = asked.is_some_and(|asked| asked != rate);
        Ok((rate, is_overruled.then(|| msg!("fit-rate-overruled", rate = rate.to_string()))))
    }
}

/// Fits a profile for a body of this size or, with none, for the built-in profile's body.
pub(super) fn fit(
    recordings: &[Recording],
    tick_rate: f64,
    body: Option<Vec2>,
) -> Result<FitReport> {
    let fit = hangtime_fit::fit(recordings, tick_rate).map_err(words::refusal)?;
    let file = profile_file(&fit.settings, body)?;
    // A body that is out of range is refused now, and not by whatever reads the profile.
    file.compile(Vec2::new(16.0, 16.0)).map_err(|error| Error::from(error).unplaced())?;
    Ok(FitReport::new(fit, file))
}

fn profile_file(settings: &Settings, body: Option<Vec2>) -> Result<ProfileFile> {
    let mut file = ProfileFile::read(
        "hangtime.toml",
        to_toml(settings, &LevelSettings::default()).as_bytes(),
    )?;
    for key in Key::all() {
        let size = body.map(|body| if key.is_horizontal() { body.x } else { body.y });
        let stated = file.stated(key).map(|quantity| quantity.number());
        if key.name().starts_with("body.") {
            let size = size.map(Quantity::from).or_else(|| ProfileFile::default().stated(key));
            file = size.into_iter().fold(file, |file, size| file.with(key, size));
        } else if let Some(seconds) = stated.filter(|_| is_timer(key)) {
            // 0.01 s would hide that the timer is one tick.
            let ticks = seconds * settings.tick_rate;
            if (ticks - ticks.round()).abs() > 1e-9 || seconds.to_string().len() > 6 {
                file = file.with_text(key, &format!("{} ticks", ticks.round()))?;
            }
        }
    }
    Ok(file)
}

fn body_size(text: &str) -> Result<Vec2> {
    let sides = text.to_lowercase().replace("px", "");
    let side = |side: &str| side.trim().parse().ok().filter(|&side: &f64| side > 0.0);
    let size =
        sides.split_once(['x', '×', ',']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) =
        size.ok_or_else(|| Error::in_option("body", msg!("fit-bad-body", text)))?;
    Ok(Vec2::new(width, height))
}
