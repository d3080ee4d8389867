//! How far a state is from the nearest thing that is still worth searching for.

use hangtime::Character;
use rustc_hash::FxHashMap;

use crate::model::tolerances::HORIZON_CELLS;
use crate::model::{Cell, Course, Simulator, Target};
use crate::search::marks::Marks;

/// A spot or a place that is wanted, and how many cells away it is, round walls.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub target: Target,
    pub distance: usize,
}

pub(super) struct Heuristic {
    targets: FxHashMap<Cell, Vec<Target>>,
    /// By cell: whether anything was wanted within the horizon to begin with.
    is_in_range: Vec<bool>,
    cache: FxHashMap<Cell, Option<Nearest>>,
    /// The states expanded for the sake of each ledge or place.
    charges: FxHashMap<Target, u32>,
    /// A ledge or a place that has been charged this many states is given up.
    allowance: u32,
    /// For each cell, the number of the last outward search that came to it.
    last_seen: Vec<u32>,
    searches: u32,
}

impl Heuristic {
    pub fn new(course: &Course, marks: &Marks, allowance: u32) -> Self {
        let mut targets = FxHashMap::<Cell, Vec<Target>>::default();
        for target in marks.wanted() {
            for cell in course.cells.within(course.area_of(target)) {
                targets.entry(cell).or_default().push(target);
            }
        }
        let distances = course.cells.distances_to(marks.wanted().map(|it| course.area_of(it)));
        Self {
            targets,
            is_in_range: distances.iter().map(|&it| (it as usize) < HORIZON_CELLS).collect(),
            cache: FxHashMap::default(),
            charges: FxHashMap::default(),
            allowance,
            last_seen: vec![0; course.cells.len()],
            searches: 0,
        }
    }

    /// Returns `None` if there is nothing within the horizon.
    #[inline]
    pub fn nearest(&mut self, sim: &Simulator, marks: &Marks, body: &Character) -> Option<Nearest> {
        let cell = sim.course.cells.at(body.rect().centre());
        if !self.is_in_range[cell] {
            return None;
        }
        let is_current = |nearest: Nearest| self.is_sought(&sim.course, marks, nearest.target);
        match self.cache.get(&cell) {
            Some(&cached) if cached.is_none_or(is_current) => cached,
            _ => {
                let nearest = self.search_outward(sim, marks, cell);
                self.cache.insert(cell, nearest);
                nearest
            }
        }
    }

    /// Counts one state against a target.
    pub fn charge(&mut self, course: &Course, target: Target) {
        *self.charges.entry(course.widened(target)).or_default() += 1;
    }

    pub fn renew_allowance(&mut self, target: Target) {
        if self.charges.remove(&target).is_some_and(|charge| charge >= self.allowance) {
            self.cache.clear();
        }
    }

    #[inline]
    fn is_sought(&self, course: &Course, marks: &Marks, target: Target) -> bool {
        let charge = self.charges.get(&course.widened(target));
        marks.is_wanted(target) && charge.is_none_or(|&charge| charge < self.allowance)
    }

    /// A breadth-first search over cells.
    fn search_outward(&mut self, sim: &Simulator, marks: &Marks, cell: Cell) -> Option<Nearest> {
        let cells = &sim.course.cells;
        let (mut ring, mut next_ring) = (vec![cell], Vec::new());
        self.searches += 1;
        self.last_seen[cell] = self.searches;
        for distance in 0..HORIZON_CELLS {
            let mut targets = ring.iter().filter_map(|cell| self.targets.get(cell)).flatten();
            if let Some(&target) = targets.find(|&&it| self.is_sought(&sim.course, marks, it)) {
                return Some(Nearest { target, distance });
            }
            // Looking at four cells takes about as long as a tick.
            sim.budget.spend(ring.len() as u64 / 4);
            let open = ring.drain(..).filter(|&cell| distance == 0 || !cells.is_blocked(cell));
            for next in open.flat_map(|cell| cells.around(cell)) {
                if std::mem::replace(&mut self.last_seen[next], self.searches) != self.searches {
                    next_ring.push(next);
                }
            }
            std::mem::swap(&mut ring, &mut next_ring);
        }
        None
    }
}
