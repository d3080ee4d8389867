//! Keeps the account of a level's reading, for its explanation.

use std::{collections::BTreeMap, rc::Rc};

use hangtime_messages::msg;

use crate::level::rules::Verdict;
use crate::level::sketch::{Label, LabelKind, Layer, Sketch};
use crate::level::{Basis, Decision, Explanation, Role};

/// How many different things are named in warnings about collision that was left out.
const MAX_NAMED: usize = 24;

type Key = (Role, Rc<str>, Option<Label>, &'static str, Basis);

pub struct Account {
    /// A bit for each role, in each of the level's cells.
    roles: Vec<u16>,
    /// The cells and the objects of each decision.
    decisions: BTreeMap<Key, [usize; 2]>,
    /// Each kind of thing that was left out, how the first one is named, and how many there are.
    left_out: Vec<(String, String, usize)>,
    pub warnings: Vec<String>,
}

fn bit(role: Role) -> u16 {
    1 << role as u16
}

impl Account {
    pub fn new(cells: usize, warnings: Vec<String>) -> Self {
        Self { roles: vec![0; cells], decisions: BTreeMap::new(), left_out: Vec::new(), warnings }
    }

    pub fn count_cell(&mut self, index: Option<usize>, role: Role) {
        if let Some(index) = index.filter(|_| role != Role::Empty) {
            self.roles[index] |= bit(role);
        }
    }

    pub fn has(&self, index: Option<usize>, role: Role) -> bool {
        index.is_some_and(|index| self.roles[index] & bit(role) != 0)
    }

    pub fn decide(&mut self, layer: &Layer, verdict: &Verdict, cells: usize, objects: usize) {
        if cells + objects > 0 {
            let key = (
                verdict.role,
                layer.path.clone(),
                verdict.subject.cloned(),
                verdict.reason,
                verdict.basis,
            );
            let counts = self.decisions.entry(key).or_default();
            *counts = [counts[0] + cells, counts[1] + objects];
        }
    }

    /// Notes one more of a `kind` of thing that was left out. Only the first is described.
    pub fn leave_out(&mut self, kind: String, description: &str) {
        let known = self.left_out.iter().position(|it| it.0 == kind);
        match known.or((self.left_out.len() > MAX_NAMED).then_some(MAX_NAMED)) {
            Some(index) => self.left_out[index].2 += 1,
            None => self.left_out.push((kind, description.into(), 1)),
        }
    }

    pub fn explain(mut self, sketch: &Sketch) -> Explanation {
        for (_, description, count) in std::mem::take(&mut self.left_out) {
            let what = match count {
                1 => description,
                _ => msg!("and-more", what = description, count = count - 1).to_string(),
            };
            self.warnings
                .push(format!("{what}; that is not simulated, so checks may be undecided"));
        }
        let mut masks = vec![0; 1 << Role::ALL.len()];
        self.roles.iter().for_each(|&mask| masks[usize::from(mask.max(bit(Role::Empty)))] += 1);
        let cells_with = |role| {
            masks.iter().zip(0..).filter(|(_, mask)| mask & bit(role) != 0).map(|it| it.0).sum()
        };
        let mut decisions: Vec<_> = self.decisions.into_iter().map(decision).collect();
        decisions.sort_by_key(|decision| decision.role == Role::Empty);
        let objects_with =
            |role| decisions.iter().filter(|it| it.role == role).map(|it| it.objects).sum();
        Explanation {
            format: sketch.format,
            cells: Role::ALL.iter().map(|&role| (role, cells_with(role))).collect(),
            objects: Role::ALL.iter().map(|&role| (role, objects_with(role))).collect(),
            decisions,
            notes: sketch.notes.clone(),
            warnings: self.warnings,
        }
    }
}

fn decision(
    ((role, layer, label, reason, basis), [cells, objects]): (Key, [usize; 2]),
) -> Decision {
    let (subject, name) = match label {
        // The same number may mean something else in another layer.
        Some(label) if label.kind == LabelKind::Number && !layer.is_empty() => {
            (label.to_string(), format!("{layer}:{}", label.text))
        }
        Some(label) => (label.to_string(), label.setting_name()),
        None => (format!("layer \"{layer}\""), layer.to_string()),
    };
    Decision {
        role,
        layer: layer.to_string(),
        subject,
        name,
        reason: reason.into(),
        basis,
        cells,
        objects,
    }
}
