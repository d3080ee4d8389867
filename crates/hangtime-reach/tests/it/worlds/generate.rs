//! Levels with keys and unlocks, and seeded worlds of them, for the tests and the benchmark.

use std::convert::Infallible;
use std::ops::Range;

use fastrand::Rng;
use hangtime::{
    Block, Group, Groups, Level, Material, Place, Preset, Rect, Settings, Unlocks, Vec2,
};

use crate::generate::grid_with;

/// The pickups that give a name, which is that letter. The doors of `a` to `h` are `1` to `8`.
const NAMES: &str = "abcdefghwxyz";

const COLUMNS: usize = 40;
const ROWS: usize = 23;
/// The top row of a room's floor.
const FLOOR: usize = ROWS - 2;

pub fn name(letter: char) -> Group {
    NAMES.find(letter).and_then(Group::new).unwrap()
}

pub fn cell(column: usize, row: usize) -> Rect {
    Rect::new(column as f64 * 16.0, row as f64 * 16.0, 16.0, 16.0)
}

/// A text grid with keys, doors and unlocks.
pub fn keyed(text: &str) -> Level {
    let rows = text.split_whitespace().enumerate();
    let symbols = rows.flat_map(|(row, line)| {
        line.chars().enumerate().map(move |(column, symbol)| (symbol, cell(column, row)))
    });
    let mut level = grid_with(text, |builder| {
        for (symbol, area) in symbols.clone() {
            if let Some(door) = "12345678".find(symbol).and_then(Group::new) {
                builder.add(Block::new(area, Material::Solid).group(door));
            }
        }
    });
    level.names = NAMES.chars().map(String::from).collect();
    let givers = symbols.filter(|&(symbol, _)| NAMES.contains(symbol));
    level.pickups.extend(givers.map(|(it, area)| Place::new(it, area).gives(name(it))));
    level
}

/// What an unlock does to the settings.
pub type Unlock = (char, fn(&mut Settings));

pub fn unlocks(base: Settings, changes: &[Unlock]) -> Unlocks {
    let compile = |held: Groups| {
        let mut settings = base;
        let changes = changes.iter().filter(|(letter, _)| held.contains(name(*letter)));
        changes.for_each(|(_, change)| change(&mut settings));
        Ok::<_, Infallible>(settings.compile().unwrap())
    };
    Unlocks::new(changes.iter().map(|&(letter, _)| name(letter)).collect(), compile).unwrap()
}

/// A higher jump, a dash, an air jump and a wall jump, over the balanced preset.
pub fn four_unlocks() -> Unlocks {
    let changes: [Unlock; 4] = [
        ('w', |it| it.jump.height = Some(88.0)),
        ('x', |it| it.dash = it.dash.speed(480.0).time(0.25)),
        ('y', |it| it.jump.air_jumps = 1),
        ('z', |it| it.wall.jump_height = Some(48.0)),
    ];
    unlocks(Preset::Balanced.settings(Vec2::new(16.0, 16.0)), &changes)
}

/// A maze of rooms of 40 by 23 tiles, with eight locked doors and a gate for each of
/// [`four_unlocks`]. Each pickup lies in a room before its gate, and each room has a coin. The coin
/// behind an unlock's gate is meant to come after it.
pub fn metroidvania(across: usize, down: usize, seed: u64) -> Level {
    let mut rng = Rng::with_seed(seed);
    let mut rooms: Vec<Sketch> = (0..across * down).map(|_| Sketch::new(&mut rng)).collect();
    let links = spanning_tree(&mut rng, across, down);
    links.iter().for_each(|link| link.cut(&mut rooms, '.'));
    let order: Vec<usize> = [0].into_iter().chain(links.iter().map(|link| link.to)).collect();

    // Each link can have one door, and one gate if it is level.
    let (mut locked, mut gated, mut afters) = (Vec::new(), Vec::new(), Vec::new());
    for (index, letter) in "abwcdxefyghz".chars().enumerate() {
        let door = "abcdefgh".find(letter).map(|door| char::from(b'1' + door as u8));
        let taken = if door.is_some() { &mut locked } else { &mut gated };
        let fits = |it: &usize| !taken.contains(it) && (door.is_some() || links[*it].is_level());
        let wanted = (index + 1) * links.len() / 13;
        let chosen = (0..links.len()).filter(fits).min_by_key(|it| it.abs_diff(wanted)).unwrap();
        taken.push(chosen);
        let link = links[chosen];
        match door {
            Some(door) => link.cut(&mut rooms, door),
            None => {
                rooms[link.from].add_gate(letter, link.to > link.from);
                afters.push((link.to, name(letter)));
            }
        }
        let earliest = chosen.saturating_sub(links.len() / 13);
        rooms[order[rng.usize(earliest..=chosen)]].put_on_a_platform(&mut rng, letter);
    }
    rooms[0].0[FLOOR - 1][15] = 'S';
    rooms[order[links.len()]].0[FLOOR - 1][24] = 'G';

    let place = |(index, room): (usize, &Sketch)| {
        let rows: Vec<String> = room.0.iter().map(|row| row.iter().collect()).collect();
        let mut level = keyed(&rows.join("\n"));
        level.name = format!("room {index}");
        level.pickups[0].after = afters.iter().filter(|it| it.0 == index).map(|it| it.1).collect();
        let corner = cell(index % across * COLUMNS, index / across * ROWS);
        (level, Vec2::new(corner.left, corner.top))
    };
    Level::join("world", &rooms.iter().enumerate().map(place).collect::<Vec<_>>()).unwrap()
}

/// A way from a room to one that is further from the start.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
}

impl Link {
    fn is_level(self) -> bool {
        self.from.abs_diff(self.to) == 1
    }

    /// Opens the wall or the floor between the two rooms, and fills the opening with `symbol`.
    fn cut(self, rooms: &mut [Sketch], symbol: char) {
        let (first, second) = (self.from.min(self.to), self.from.max(self.to));
        if self.is_level() {
            rooms[first].fill(COLUMNS - 1..COLUMNS, FLOOR - 3..FLOOR, symbol);
            rooms[second].fill(0..1, FLOOR - 3..FLOOR, '.');
        } else {
            rooms[first].fill(18..22, FLOOR..FLOOR + 1, '=');
            rooms[first].fill(18..22, FLOOR + 1..ROWS, symbol);
            rooms[second].fill(18..22, 0..1, '=');
        }
    }
}

/// Prim's maze, which has many branches. It prefers level links.
fn spanning_tree(rng: &mut Rng, across: usize, down: usize) -> Vec<Link> {
    let (mut links, mut is_joined) = (Vec::new(), vec![false; across * down]);
    let mut open = vec![Link { from: 0, to: 0 }];
    while !open.is_empty() {
        let Link { from, to } = open.swap_remove(rng.usize(..open.len()));
        if std::mem::replace(&mut is_joined[to], true) {
            continue;
        }
        links.extend((from != to).then_some(Link { from, to }));
        let left = (to % across > 0).then(|| to - 1);
        let right = (to % across + 1 < across).then_some(to + 1);
        let below = Some(to + across).filter(|&it| it < across * down);
        let next = [left, right, left, right, left, right, to.checked_sub(across), below];
        open.extend(next.into_iter().flatten().map(|next| Link { from: to, to: next }));
    }
    links
}

struct Sketch([[char; COLUMNS]; ROWS]);

impl Sketch {
    /// Platforms lead up the middle. The sides have slabs and spikes, in reach or not.
    fn new(rng: &mut Rng) -> Self {
        let mut room = Self([['#'; COLUMNS]; ROWS]);
        room.fill(1..COLUMNS - 1, 1..FLOOR, '.');
        for row in (3..FLOOR).step_by(3) {
            let left = if row == 3 { 17 } else { rng.usize(15..20) };
            room.fill(left..left + 6, row..row + 1, '=');
        }
        for side in [1, 28] {
            for _ in 0..3 {
                let (left, row) = (side + rng.usize(..7), rng.usize(4..FLOOR - 4));
                room.fill(left..left + rng.usize(2..5), row..row + 1, '#');
            }
            let left = side + rng.usize(3..7);
            room.fill(left..left + rng.usize(..3), FLOOR..FLOOR + 1, '^');
        }
        room.put_on_a_platform(rng, 'o');
        room
    }

    fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, symbol: char) {
        self.0[rows].iter_mut().for_each(|row| row[columns.clone()].fill(symbol));
    }

    fn put_on_a_platform(&mut self, rng: &mut Rng, symbol: char) {
        let cells = (4..FLOOR - 1).flat_map(|row| (15..26).map(move |column| (column, row)));
        let is_free = |&(x, y): &(usize, usize)| self.0[y][x] == '.' && self.0[y + 1][x] == '=';
        let (column, row) = rng.choice(cells.filter(is_free).collect::<Vec<_>>()).unwrap();
        self.0[row][column] = symbol;
    }

    /// Walls off one side, and puts a wall or a bed of spikes in it that takes an unlock to pass.
    fn add_gate(&mut self, unlock: char, is_on_the_right: bool) {
        let (left, wall) = if is_on_the_right { (28, 27) } else { (1, 12) };
        self.fill(left..left + 11, 1..FLOOR, '.');
        self.fill(left..left + 11, FLOOR..FLOOR + 1, '#');
        self.fill(wall..wall + 1, 1..FLOOR - 2, '#');
        let mut wall_of = |height| self.fill(left + 4..left + 7, FLOOR - height..FLOOR, '#');
        match unlock {
            'w' => wall_of(5),
            'y' => wall_of(7),
            'z' => wall_of(16),
            _ => {
                self.fill(left..left + 11, 1..FLOOR - 2, '#');
                self.fill(left + 1..left + 10, FLOOR..FLOOR + 1, '^');
            }
        }
    }
}
