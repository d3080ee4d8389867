//! A line chart with axes and a legend.

use crate::draw::palette::{GRID, INK, MUTED};
use crate::draw::svg::{Svg, text_width};
use crate::number::significant;

const WIDTH: f64 = 800.0;
const LEFT: f64 = 84.0;
const RIGHT: f64 = WIDTH - 32.0;
const TOP: f64 = 76.0;
const BOTTOM: f64 = 400.0;
const LEGEND_ROW: f64 = 22.0;

/// More points than this add nothing that can be seen.
const MAX_POINTS: usize = 2000;

/// More dots than this run together.
const MAX_DOTS: usize = 160;

/// How a series is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A solid line.
    Line,
    /// A dashed line, for something to compare with.
    Dashed,
    /// A line with a dot at each point, for values that exist only at ticks.
    Dots,
    /// Dots alone, for values that lie on another series' line.
    Beads,
    /// A ring at each point and no line, for targets and other places.
    Rings,
}

struct Series {
    label: String,
    colour: &'static str,
    mark: Mark,
    points: Vec<[f64; 2]>,
}

/// A chart being put together. Up is positive, and both axes include zero.
pub struct Chart {
    title: String,
    subtitle: String,
    axis_names: [String; 2],
    series: Vec<Series>,
}

impl Chart {
    /// An empty chart. The axis names are for x and y, and should give the unit.
    pub fn new(title: &str, subtitle: &str, axis_names: [&str; 2]) -> Self {
        Self {
            title: title.to_owned(),
            subtitle: subtitle.to_owned(),
            axis_names: axis_names.map(str::to_owned),
            series: Vec::new(),
        }
    }

    /// Adds a series, over the earlier ones. A long one is thinned.
    pub fn add(
        &mut self,
        label: &str,
        colour: &'static str,
        mark: Mark,
        points: impl IntoIterator<Item = [f64; 2]>,
    ) {
        let finite = points.into_iter().filter(|[x, y]| x.is_finite() && y.is_finite());
        self.series.push(Series { label: label.to_owned(), colour, mark, points: thin(finite) });
    }

    /// Draws the chart.
    pub fn to_svg(&self) -> String {
        let legend_top = BOTTOM + 72.0;
        let height = legend_top + LEGEND_ROW * self.series.len() as f64;
        let mut svg = Svg::new(WIDTH, height, &self.title);
        let title = svg.label([LEFT, 32.0], INK).set("font-weight", "bold");
        title.numbers([("font-size", fitted(&self.title, 18.0))]).text(&self.title);
        let subtitle = svg.label([LEFT, 54.0], MUTED);
        subtitle.numbers([("font-size", fitted(&self.subtitle, 13.0))]).text(&self.subtitle);

        let values = |axis: usize| self.series.iter().flat_map(|s| &s.points).map(move |p| p[axis]);
        let (x, y) = (Axis::over(values(0), LEFT, RIGHT), Axis::over(values(1), BOTTOM, TOP));
        self.draw_axes(&mut svg, &x, &y);
        for (row, series) in self.series.iter().enumerate() {
            let points = series.points.iter().map(|p| [x.place(p[0]), y.place(p[1])]);
            series.draw(&mut svg, &points.collect::<Vec<_>>());
            series.draw_key(&mut svg, legend_top + LEGEND_ROW * row as f64);
        }
        svg.finish()
    }

    fn draw_axes(&self, svg: &mut Svg, x: &Axis, y: &Axis) {
        for value in x.ticks() {
            let at = x.place(value);
            svg.line([[at, TOP], [at, BOTTOM]]).stroke(GRID, 1.0).end();
            let label = svg.label([at, BOTTOM + 20.0], MUTED).set("text-anchor", "middle");
            label.text(&tick_label(value));
        }
        for value in y.ticks() {
            let at = y.place(value);
            let colour = if value == 0.0 { MUTED } else { GRID };
            svg.line([[LEFT, at], [RIGHT, at]]).stroke(colour, 1.0).end();
            let label = svg.label([LEFT - 8.0, at + 4.5], MUTED).set("text-anchor", "end");
            label.text(&tick_label(value));
        }
        let below = svg.label([(LEFT + RIGHT) / 2.0, BOTTOM + 42.0], INK);
        below.set("text-anchor", "middle").text(&self.axis_names[0]);
        let beside = svg.label([-(TOP + BOTTOM) / 2.0, 22.0], INK).set("transform", "rotate(-90)");
        beside.set("text-anchor", "middle").text(&self.axis_names[1]);
    }
}

impl Series {
    fn draw(&self, svg: &mut Svg, points: &[[f64; 2]]) {
        self.draw_line(svg, points);
        if points.len() <= MAX_DOTS || self.mark != Mark::Dots {
            let stride = points.len().div_ceil(MAX_DOTS).max(1);
            points.iter().step_by(stride).for_each(|&point| self.draw_point(svg, point));
        }
    }

    fn draw_key(&self, svg: &mut Svg, y: f64) {
        self.draw_line(svg, &[[LEFT, y - 4.5], [LEFT + 28.0, y - 4.5]]);
        self.draw_point(svg, [LEFT + 14.0, y - 4.5]);
        svg.label([LEFT + 38.0, y], INK).text(&self.label);
    }

    fn draw_line(&self, svg: &mut Svg, points: &[[f64; 2]]) {
        let points = points.iter().copied();
        match self.mark {
            Mark::Line => svg.line(points).stroke(self.colour, 2.5).end(),
            Mark::Dots => svg.line(points).stroke(self.colour, 1.5).end(),
            Mark::Dashed => {
                svg.line(points).stroke(self.colour, 1.5).set("stroke-dasharray", "6 4").end();
            }
            Mark::Beads | Mark::Rings => {}
        }
    }

    fn draw_point(&self, svg: &mut Svg, point: [f64; 2]) {
        match self.mark {
            Mark::Dots | Mark::Beads => svg.circle(point, 2.75).fill(self.colour).end(),
            Mark::Rings => svg.circle(point, 6.0).fill("none").stroke(self.colour, 2.0).end(),
            Mark::Line | Mark::Dashed => {}
        }
    }
}

/// A range of values, laid between two coordinates of the picture.
struct Axis {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn over(values: impl Iterator<Item = f64>, from: f64, to: f64) -> Self {
        let (low, high) = values.fold((0.0, 0.0), |(low, high), v| (v.min(low), v.max(high)));
        let span = if high - low > 1e-300 { high - low } else { 1.0 };
        let low = if low < -1e-9 * span { low - 0.02 * span } else { 0.0 };
        Self { low, high: low + 1.07 * span, from, to }
    }

    fn place(&self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    /// Multiples of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let least = (self.high - self.low) / 9.0;
        let power = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|m| m * power).into_iter().find(|&step| step >= least);
        let step = step.unwrap_or(10.0 * power);
        let (first, last) = ((self.low / step).ceil() as i32, (self.high / step).floor() as i32);
        (first..=last).map(move |index| f64::from(index) * step)
    }
}

fn tick_label(value: f64) -> String {
    let text = significant(value, 3);
    if text.len() > 6 { format!("{:e}", text.parse().unwrap_or(value)) } else { text }
}

/// The font size, reduced if the text would leave the picture.
fn fitted(text: &str, font_size: f64) -> f64 {
    font_size * ((RIGHT - LEFT) / text_width(text, font_size)).min(1.0)
}

/// Keeps evenly spaced points and the last, without ever holding them all.
fn thin(points: impl Iterator<Item = [f64; 2]>) -> Vec<[f64; 2]> {
    let (mut kept, mut stride, mut skipped) = (Vec::new(), 1, None);
    for (index, point) in points.enumerate() {
        if kept.len() == MAX_POINTS {
            kept = kept.into_iter().step_by(2).collect();
            stride *= 2;
        }
        skipped = (index % stride != 0).then_some(point);
        if skipped.is_none() {
            kept.push(point);
        }
    }
    kept.extend(skipped);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_is_thinned_and_keeps_both_ends() {
        let kept = thin((0..=100_001).map(|x| [f64::from(x), 0.0]));
        assert!((MAX_POINTS / 2..=MAX_POINTS + 1).contains(&kept.len()));
        assert_eq!((kept[0][0], kept[kept.len() - 1][0]), (0.0, 100_001.0));
    }

    #[test]
    fn an_axis_has_a_few_round_ticks_at_any_scale() {
        for size in [0.0, 3e-12, 0.7, 95.0, -40.0, 8e17] {
            let ticks: Vec<_> = Axis::over([size].into_iter(), 0.0, 1.0).ticks().collect();
            assert!((3..=10).contains(&ticks.len()) && ticks.contains(&0.0), "{size}: {ticks:?}");
        }
    }
}
