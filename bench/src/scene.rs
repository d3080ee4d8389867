//! The level, the starting places and the button presses that every mover is given.

use fastrand::Rng;

pub const COLUMNS: usize = 256;
pub const ROWS: usize = 32;
pub const TILE: f32 = 16.0;
/// A character's width and height, in pixels.
pub const BODY: [f32; 2] = [12.0, 16.0];
pub const TICK_RATE: f32 = 60.0;
pub const TICKS: usize = 300;

const SEED: u64 = 1;

/// What one player holds for one tick.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    /// -1, 0 or 1.
    pub direction: i8,
    pub jump: bool,
}

pub struct Scene {
    solid: Vec<[bool; COLUMNS]>,
    /// The middle of each character's feet, in pixels, y down.
    pub starts: Vec<[f32; 2]>,
    /// For each tick, every character's buttons.
    pub ticks: Vec<Vec<Buttons>>,
}

impl Scene {
    /// A closed room with steps, pits and floating platforms. It is the same on every call.
    pub fn new(characters: usize) -> Self {
        let mut rng = Rng::with_seed(SEED);
        let solid = room(&mut rng);
        let starts = (0..characters).map(|_| standing_place(&solid, &mut rng)).collect();
        let mut held = vec![Buttons::default(); characters];
        let ticks = (0..TICKS)
            .map(|_| {
                held.iter_mut().for_each(|buttons| play(buttons, &mut rng));
                held.clone()
            })
            .collect();
        Self { solid, starts, ticks }
    }

    pub fn is_solid(&self, column: usize, row: usize) -> bool {
        self.solid[row][column]
    }

    /// The column and row of every tile, row by row.
    pub fn cells() -> impl Iterator<Item = (usize, usize)> {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)))
    }

    pub fn solid_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        Self::cells().filter(|&(column, row)| self.is_solid(column, row))
    }

    /// Covers the solid tiles with few blocks, each a column, a row, a width and a height.
    pub fn merged_blocks(&self) -> Vec<[usize; 4]> {
        let mut covered = vec![[false; COLUMNS]; ROWS];
        let mut blocks = Vec::new();
        for (left, top) in self.solid_cells() {
            let is_free = |x: usize, y: usize| self.is_solid(x, y) && !covered[y][x];
            let width = (left..COLUMNS).take_while(|&x| is_free(x, top)).count();
            if width > 0 {
                let columns = left..left + width;
                let height =
                    (top..ROWS).take_while(|&y| columns.clone().all(|x| is_free(x, y))).count();
                covered[top..][..height].iter_mut().for_each(|row| row[columns.clone()].fill(true));
                blocks.push([left, top, width, height]);
            }
        }
        blocks
    }

    pub fn steps(&self) -> usize {
        self.starts.len() * TICKS
    }
}

fn room(rng: &mut Rng) -> Vec<[bool; COLUMNS]> {
    let mut solid = vec![[false; COLUMNS]; ROWS];
    let (mut column, mut ground) = (0, ROWS - 6);
    while column < COLUMNS {
        let is_pit = rng.u8(..5) == 0;
        let (width, top) = if is_pit { (3, ground + 3) } else { (rng.usize(4..14), ground) };
        let columns = column..COLUMNS.min(column + width);
        solid[top..].iter_mut().for_each(|row| row[columns.clone()].fill(true));
        if rng.bool() {
            let platform = column..columns.end.min(column + rng.usize(2..6));
            solid[ground - rng.usize(3..6)][platform].fill(true);
        }
        column = columns.end;
        ground = (ground + rng.usize(..5) - 2).clamp(ROWS - 10, ROWS - 4);
    }
    solid[0].fill(true);
    for row in &mut solid {
        (row[0], row[COLUMNS - 1]) = (true, true);
    }
    solid
}

/// A little above the highest floor of some column, so that no mover begins in contact.
fn standing_place(solid: &[[bool; COLUMNS]], rng: &mut Rng) -> [f32; 2] {
    let column = rng.usize(1..COLUMNS - 1);
    let floor = (1..ROWS).find(|&row| solid[row][column]).expect("the room has a floor");
    [(column as f32 + 0.5) * TILE, floor as f32 * TILE - 2.0]
}

/// A restless player, who is on the ground about half of the time.
fn play(buttons: &mut Buttons, rng: &mut Rng) {
    if rng.u8(..30) == 0 {
        buttons.direction = [-1, -1, 0, 1, 1][rng.usize(..5)];
    }
    if rng.u8(..if buttons.jump { 20 } else { 30 }) == 0 {
        buttons.jump = !buttons.jump;
    }
}
