//! One explanation for a world, from those of its rooms.

use std::collections::BTreeMap;

use hangtime::Level;
use hangtime_messages::{Message, msg};

use crate::level::{Decision, Explanation, Notice, Role};

/// More different warnings than this about rooms are only counted.
const MAX_WARNINGS: usize = 40;

pub fn explain(
    rooms: Vec<Explanation>,
    world: &Level,
    home: usize,
    warnings: Vec<Message>,
) -> Explanation {
    let mut all = Explanation::new(rooms[home].format);
    all.body = rooms[home].body;
    warnings.into_iter().for_each(|warning| all.warn(Notice::Format(warning)));
    let is_about_world = |room: usize, notice: &Notice| match notice {
        Notice::SeveralStarts { .. } => room == home,
        // A shaft may have nothing to stand on.
        Notice::NothingSolid => rooms.len() == 1,
        _ => true,
    };
    let notices = rooms
        .iter()
        .enumerate()
        .flat_map(|(room, it)| it.warning_notices().iter().map(move |it| (room, it)));
    let notices = notices.filter(|&(room, notice)| is_about_world(room, notice));
    by_message(notices, world).for_each(|warning| all.warn(warning));
    rooms[home].note_notices().iter().for_each(|note| all.note(note.clone()));

    let mut decisions = BTreeMap::new();
    for room in rooms {
        room.cells.iter().for_each(|(&role, count)| *all.cells.entry(role).or_default() += count);
        room.objects
            .iter()
            .for_each(|(&role, count)| *all.objects.entry(role).or_default() += count);
        all.unknown_shapes.extend(room.unknown_shapes);
        for decision in room.decisions {
            let line = Decision { cells: 0, objects: 0, ..decision };
            let (cells, objects) =
                decisions.entry((line.role == Role::Empty, line)).or_insert((0, 0));
            (*cells, *objects) = (*cells + decision.cells, *objects + decision.objects);
        }
    }
    let counted = |((_, line), (cells, objects))| Decision { cells, objects, ..line };
    all.decisions = decisions.into_iter().map(counted).collect();
    all
}

/// Each warning once, with the first room that it is about and how many more there are.
fn by_message<'a>(
    notices: impl Iterator<Item = (usize, &'a Notice)>,
    world: &Level,
) -> impl Iterator<Item = Notice> {
    let mut rooms = BTreeMap::<Message, (usize, Vec<usize>)>::new();
    for (order, (room, notice)) in notices.enumerate() {
        rooms.entry(notice.message()).or_insert((order, Vec::new())).1.push(room);
    }
    let mut warnings: Vec<_> = rooms.into_iter().collect();
    warnings.sort_by_key(|(_, (order, _))| *order);
    let left_out = warnings.len().saturating_sub(MAX_WARNINGS);
    let worded = warnings.into_iter().take(MAX_WARNINGS).map(|(what, (_, mut rooms))| {
        rooms.dedup();
        let first = &world.rooms[rooms[0]].name;
        match rooms.len() {
            count if count == world.rooms.len() => what,
            1 => msg!("about", subject = first, what),
            count => {
                msg!("about", subject = msg!("and-more", what = first, count = count - 1), what)
            }
        }
    });
    let rest = (left_out > 0).then(|| msg!("rooms-more-warnings", count = left_out));
    worded.chain(rest).map(Notice::Format)
}
