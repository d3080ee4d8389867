//! Ladders that lead through a solid floor, which is the one way for a body to pass a solid.

use super::meter::Meter;
use super::space::Space;
use super::spans::{Span, Spans};

/// The feet of a body that has just passed through a floor.
pub(super) struct Exit {
    pub band: usize,
    pub columns: Spans,
}

/// Where bodies in these columns of a band may come out: on a floor above a ladder, or on a ladder
/// under a floor. Whether a solid lies between the two is not asked.
pub(super) fn exits(space: &Space, meter: &mut Meter, index: usize, columns: &Spans) -> Vec<Exit> {
    let moveset = &space.scenario.moveset;
    let (least, most) = (moveset.low_height, space.scenario.longest_hatch());
    let mut exits = Vec::new();
    if most == 0 {
        return exits;
    }
    let (band, rows) = (meter.band(space, index), space.rows(index));
    let (climbing, standing) = (columns.and(&band.ladder), columns.and(&band.floor));
    if !climbing.is_empty() {
        for band in space.bands_over(Span::new(rows.min - most, rows.max - least)) {
            exits.push(Exit { band, columns: climbing.and(&meter.band(space, band).floor) });
        }
    }
    if !standing.is_empty() {
        for band in space.bands_over(Span::new(rows.min + least, rows.max + most)) {
            exits.push(Exit { band, columns: standing.and(&meter.band(space, band).ladder) });
        }
    }
    exits.retain(|exit| !exit.columns.is_empty());
    exits
}
