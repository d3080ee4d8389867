//! The arc of a jump in Braille characters, each of which is two dots wide and four tall.

use hangtime::jump::Jump;

const BLANK: u32 = 0x2800;

/// The bit of each dot in a character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub(super) fn draw(jump: &Jump, columns: usize, rows: usize) -> Vec<String> {
    let stepped = jump.stepped();
    if stepped.height <= 0.0 || columns == 0 || rows == 0 {
        return Vec::new();
    }
    let dot =
        |share: f64, dots: usize| (share.clamp(0.0, 1.0) * (dots - 1) as f64).round() as usize;
    let mut cells = vec![vec![0; columns]; rows];
    for (tick, height) in (0_u32..).zip(jump.heights()) {
        let x = dot(f64::from(tick) / f64::from(stepped.ticks), columns * 2);
        let y = dot(1.0 - height / stepped.height, rows * 4);
        cells[y / 4][x / 2] |= DOTS[y % 4][x % 2];
    }
    let glyph = |&dots: &u32| char::from_u32(BLANK + dots).filter(|_| dots != 0).unwrap_or(' ');
    cells.iter().map(|row| row.iter().map(glyph).collect::<String>().trim_end().into()).collect()
}
