//! How far a state is from the nearest thing that is still worth searching for.

use hangtime::Character;
use rustc_hash::{FxHashMap, FxHashSet};

use super::progress::Progress;
use crate::course::{Course, Target};
use crate::map::Cell;

/// The distance, in cells round walls, of anything that is at least this far.
pub(super) const FAR: usize = 20;

/// Roaming with nothing near may cost as much as this many targets.
const ROAMING_SHARES: u32 = 8;

pub(super) struct Guide<'a> {
    course: &'a Course<'a>,
    targets: FxHashMap<Cell, Vec<Target>>,
    known: FxHashMap<Cell, (usize, Option<Target>)>,
    /// The states expanded for each ledge or place, and under `None` for none of them.
    charges: FxHashMap<Option<Target>, u32>,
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
    pub fn nearest(&mut self, body: &Character, progress: &Progress) -> (usize, Option<Target>) {
        let cell = self.course.cells.at(body.rect().centre());
        match self.known.get(&cell) {
            Some(&(distance, target))
                if target.is_none_or(|target| self.is_live(target, progress)) =>
            {
                (distance, target)
            }
            _ => {
                let nearest = self.look_around(cell, progress);
                self.known.insert(cell, nearest);
                nearest
            }
        }
    }

    /// Counts one state against a target. Returns false once its allowance is used up.
    pub fn charge(&mut self, target: Option<Target>) -> bool {
        let charge =
            self.charges.entry(target.map(|target| self.course.whole_of(target))).or_default();
        *charge = charge.saturating_add(1);
        *charge / if target.is_some() { 1 } else { ROAMING_SHARES } <= self.allowance
    }

    /// Gives a ledge or a place a new allowance, because there is a new way to come at it.
    pub fn revive(&mut self, target: Target) {
        if self.charges.remove(&Some(target)).is_some_and(|charge| charge >= self.allowance) {
            self.known.clear();
        }
    }

    #[inline]
    fn is_live(&self, target: Target, progress: &Progress) -> bool {
        let charge = self.charges.get(&Some(self.course.whole_of(target)));
        progress.is_wanted(target) && charge.is_none_or(|&charge| charge < self.allowance)
    }

    fn look_around(&self, cell: Cell, progress: &Progress) -> (usize, Option<Target>) {
        let cells = &self.course.cells;
        let (mut ring, mut seen) = (vec![cell], FxHashSet::from_iter([cell]));
        for distance in 0..FAR {
            let mut targets = ring.iter().filter_map(|cell| self.targets.get(cell)).flatten();
            if let Some(&target) = targets.find(|&&target| self.is_live(target, progress)) {
                return (distance, Some(target));
            }
            self.course.spend(ring.len() as u64 / 4);
            let open = ring.into_iter().filter(|&cell| distance == 0 || !cells.is_blocked(cell));
            ring = open
                .flat_map(|cell| cells.around(cell))
                .filter(|&next| seen.insert(next))
                .collect();
        }
        (FAR, None)
    }
}
