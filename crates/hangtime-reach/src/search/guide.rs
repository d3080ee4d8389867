//! How far a state is from the nearest thing that is still worth searching for.

use hangtime::Character;
use rustc_hash::{FxHashMap, FxHashSet};

use super::progress::Progress;
use crate::course::{Course, Target};
use crate::map::Cell;

/// What is this many cells away, round walls, is out of sight.
pub(super) const FAR: usize = 20;

pub(super) struct Guide<'a> {
    course: &'a Course<'a>,
    targets: FxHashMap<Cell, Vec<Target>>,
    known: FxHashMap<Cell, Option<(usize, Target)>>,
    /// The states expanded for each ledge or place.
    charges: FxHashMap<Target, u32>,
    allowance: u32,
}

impl<'a> Guide<'a> {
    pub fn new(course: &'a Course<'a>, progress: &Progress, allowance: u32) -> Self {
        let mut targets = FxHashMap::<Cell, Vec<Target>>::default();
        for target in progress.wanted() {
            for cell in course.cells.within(course.area_of(target)) {
                targets.entry(cell).or_default().push(target);
            }
        }
        Self {
            course,
            targets,
            known: FxHashMap::default(),
            charges: FxHashMap::default(),
            allowance,
        }
    }

    #[inline]
    pub fn nearest(&mut self, body: &Character, progress: &Progress) -> Option<(usize, Target)> {
        let cell = self.course.cells.at(body.rect().centre());
        match self.known.get(&cell) {
            Some(&known) if known.is_none_or(|(_, target)| self.is_live(target, progress)) => known,
            _ => {
                let nearest = self.look_around(cell, progress);
                self.known.insert(cell, nearest);
                nearest
            }
        }
    }

    /// Counts one state against a target.
    pub fn charge(&mut self, target: Target) {
        *self.charges.entry(self.course.whole_of(target)).or_default() += 1;
    }

    /// Gives a ledge or a place a new allowance, because there is a new way to come at it.
    pub fn revive(&mut self, target: Target) {
        if self.charges.remove(&target).is_some_and(|charge| charge >= self.allowance) {
            self.known.clear();
        }
    }

    #[inline]
    fn is_live(&self, target: Target, progress: &Progress) -> bool {
        let charge = self.charges.get(&self.course.whole_of(target));
        progress.is_wanted(target) && charge.is_none_or(|&charge| charge < self.allowance)
    }

    fn look_around(&self, cell: Cell, progress: &Progress) -> Option<(usize, Target)> {
        let cells = &self.course.cells;
        let (mut ring, mut seen) = (vec![cell], FxHashSet::from_iter([cell]));
        for distance in 0..FAR {
            let mut targets = ring.iter().filter_map(|cell| self.targets.get(cell)).flatten();
            if let Some(&target) = targets.find(|&&target| self.is_live(target, progress)) {
                return Some((distance, target));
            }
            self.course.spend(ring.len() as u64 / 4);
            let open = ring.into_iter().filter(|&cell| distance == 0 || !cells.is_blocked(cell));
            ring = open
                .flat_map(|cell| cells.around(cell))
                .filter(|&next| seen.insert(next))
                .collect();
        }
        None
    }
}
