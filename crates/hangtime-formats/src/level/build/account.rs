//! Keeps the account of a level's reading, for its explanation.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::Rect;
use hangtime_messages::{Message, msg};

use crate::level::rules::Ruling;
use crate::level::scene::SceneFacts;
use crate::level::sketch::{Label, LabelKind, Layer, Sketch};
use crate::level::{Basis, Decision, Explanation, Notice, Role};

/// How many different things are named in warnings about collision that was left out.
const MAX_NAMED: usize = 24;

pub struct Account {
    /// A bit for each role, in each of the level's cells.
    roles: Vec<u16>,
    lines: BTreeMap<Line, Tally>,
    omissions: Vec<Omission>,
    /// The English of each description, which is worded once however many cells it names.
    names: BTreeMap<Message, String>,
    pub warnings: Vec<Notice>,
    pub held_still: Vec<(String, Rect)>,
}

/// What the things of one [`Decision`] have in common, in the order that decisions are listed by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    role: Role,
    layer: Rc<str>,
    subject: Option<Label>,
    reason: Message,
    basis: Basis,
}

#[derive(Default)]
struct Tally {
    cells: usize,
    objects: usize,
}

/// Things that were left out of the world, and share one warning.
struct Omission {
    group: Message,
    first: Message,
    count: usize,
}

fn bit(role: Role) -> u16 {
    1 << role as u16
}

impl Account {
    pub fn new(cells: usize, warnings: Vec<Notice>) -> Self {
        let (lines, omissions, names, held_still) = Default::default();
        Self { roles: vec![0; cells], lines, omissions, names, warnings, held_still }
    }

    pub fn count_cell(&mut self, index: Option<usize>, role: Role) {
        if let Some(index) = index.filter(|_| role != Role::Empty) {
            self.roles[index] |= bit(role);
        }
    }

    pub fn has(&self, index: Option<usize>, role: Role) -> bool {
        index.is_some_and(|index| self.roles[index] & bit(role) != 0)
    }

    pub fn decide(&mut self, layer: &Layer, ruling: &Ruling, cells: usize, objects: usize) {
        if cells + objects > 0 {
            let line = Line {
                role: ruling.role,
                layer: layer.path.clone(),
                subject: ruling.subject.cloned(),
                reason: ruling.reason.message(),
                basis: ruling.basis,
            };
            let tally = self.lines.entry(line).or_default();
            tally.cells += cells;
            tally.objects += objects;
        }
    }

    /// Notes one more of a `group` of things that were left out. Only the first is described.
    pub fn leave_out(&mut self, group: Message, description: &Message) {
        let known = self.omissions.iter().position(|it| it.group == group);
        match known.or((self.omissions.len() > MAX_NAMED).then_some(MAX_NAMED)) {
            Some(index) => self.omissions[index].count += 1,
            None => self.omissions.push(Omission { group, first: description.clone(), count: 1 }),
        }
    }

    /// The name for an unknown shape with this description.
    pub fn name_of(&mut self, description: Message) -> String {
        self.names.entry(description).or_insert_with_key(Message::to_string).clone()
    }

    pub fn explain(self, sketch: &Sketch) -> Explanation {
        let mut explanation = Explanation::new(sketch.format);
        explanation.body = sketch.body;
        let held_still = self.held_still;
        explanation.scene = sketch.scene.clone().map(|facts| SceneFacts { held_still, ..facts });
        explanation.cells = cells_by_role(&self.roles);
        explanation.decisions = decisions(self.lines);
        for &role in Role::ALL {
            let with_role = explanation.decisions.iter().filter(|it| it.role == role);
            explanation.objects.insert(role, with_role.map(|it| it.objects).sum());
        }
        explanation.unknown_shapes =
            self.names.into_iter().map(|(description, name)| (name, description)).collect();
        sketch.notes.iter().for_each(|note| explanation.note(note.clone()));
        let omissions = self.omissions.into_iter();
        let omissions =
            omissions.map(|it| Notice::NotSimulated { first: it.first, count: it.count });
        self.warnings.into_iter().chain(omissions).for_each(|notice| explanation.warn(notice));
        explanation
    }
}

/// Counts each combination of roles first, which takes one pass over the cells for all roles.
fn cells_by_role(cells: &[u16]) -> BTreeMap<Role, usize> {
    let mut combinations = vec![0; 1 << Role::ALL.len()];
    for &roles in cells {
        combinations[usize::from(roles.max(bit(Role::Empty)))] += 1;
    }
    let count = |role| {
        let having = (0..).zip(&combinations).filter(|(roles, _)| roles & bit(role) != 0);
        having.map(|(_, cells)| cells).sum()
    };
    Role::ALL.iter().map(|&role| (role, count(role))).collect()
}

/// The decisions by role, layer, subject and reason, with what was ignored last.
fn decisions(lines: BTreeMap<Line, Tally>) -> Vec<Decision> {
    let mut lines: Vec<_> = lines.into_iter().collect();
    lines.sort_by_cached_key(|(line, _)| {
        let Line { role, layer, subject, reason, .. } = line;
        (*role == Role::Empty, *role, layer.clone(), subject.clone(), reason.to_string())
    });
    lines.into_iter().map(|(line, tally)| decision(line, tally)).collect()
}

fn decision(Line { role, layer, subject, reason, basis }: Line, tally: Tally) -> Decision {
    let name = setting_name(subject.as_ref(), &layer);
    let subject =
        subject.map_or_else(|| msg!("read-label-layer", name = &*layer), |it| it.message());
    Decision {
        role,
        layer: layer.to_string(),
        subject: subject.to_string(),
        name,
        reason: reason.to_string(),
        basis,
        cells: tally.cells,
        objects: tally.objects,
        subject_message: subject,
        reason_message: reason,
    }
}

/// What a setting calls the things that have a label, or else the whole of their layer.
pub fn setting_name(label: Option<&Label>, layer: &str) -> String {
    match label {
        // The same number may mean something else in another layer.
        Some(label) if label.kind == LabelKind::Number && !layer.is_empty() => {
            format!("{layer}:{}", label.text)
        }
        Some(label) => label.setting_name(),
        None => layer.to_owned(),
    }
}
