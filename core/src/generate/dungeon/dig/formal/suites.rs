//! Sorts a level's rooms into the halls of its axis, pairs of twins, rows of cells and single rooms.

use super::forms::Form;
use crate::base::rng::Rng;
use crate::generate::dungeon::plan::PlannedRoom;
use crate::kinds::RoomShape;
use crate::model::site::RoomKind;
use std::collections::VecDeque;

pub(super) const MAX_ROW: usize = 4;
/// How many rooms are looked at for a hall, or for a room's twin.
const CHOICE: usize = 16;

/// Rooms of one form that are placed together.
#[derive(Clone, Copy)]
pub(super) struct Suite {
    pub form: Form,
    /// Their places in the order of rolling.
    rooms: [usize; MAX_ROW],
    count: usize,
}

impl Suite {
    pub fn of(form: Form, members: &[usize]) -> Self {
        let mut rooms = [0; MAX_ROW];
        rooms[..members.len()].copy_from_slice(members);
        Self { form, rooms, count: members.len() }
    }

    pub fn rooms(&self) -> &[usize] {
        &self.rooms[..self.count]
    }

    pub fn is_pair(&self) -> bool {
        self.count == 2
    }
}

pub(super) struct Suites {
    pub landing: Form,
    /// The rooms of the axis after the landing, in order.
    pub halls: Vec<Suite>,
    /// The rest, in the order in which they would best be placed.
    pub wings: VecDeque<Suite>,
    /// Whether one of the halls is a round hub, with long arms.
    pub has_hub: bool,
}

impl Suites {
    pub fn of(plans: &[PlannedRoom], largest: [i32; 2], rng: &mut Rng) -> Self {
        let mut forms = Vec::from_iter(plans.iter().map(|plan| Form::roll(plan, largest, rng)));
        let (cells, mut free): (Vec<usize>, Vec<usize>) =
            (1..plans.len()).partition(|&room| plans[room].purpose.in_rows);
        let is_hall = |room: usize| plans[room].kind != RoomKind::Stairs;
        let grandeur =
            |room: usize| (plans[room].purpose.is_goal, is_hall(room), forms[room].floor());
        let last =
            (0..free.len()).max_by_key(|&place| grandeur(free[place])).map(|at| free.remove(at));

        // Large halls and small ones take turns.
        let count = (plans.len().isqrt() - 1).min(free.len() / 3);
        let (hub, mut has_hub) = (rng.chance(2, 5).then_some((count.max(1) - 1) / 2), false);
        let mut halls = Vec::with_capacity(count + 1);
        for turn in 0..count {
            let is_large = hub.map_or(turn, |hub| hub + turn) % 2 == 0 || hub == Some(turn);
            let round = |room: usize| {
                let shapes = [forms[room].shape, RoomShape::Round, RoomShape::Octagon];
                let is_round = |shape| matches!(shape, RoomShape::Round | RoomShape::Octagon);
                let mut shapes =
                    shapes.into_iter().filter(|_| hub == Some(turn) && largest[0] >= 7);
                shapes.find(|&shape| is_round(shape) && plans[room].suits(shape))
            };
            let worth = |room: usize| {
                let (floor, exits) = (forms[room].floor(), 10 * plans[room].exits as i32);
                let leads_on = is_hall(room) && forms[room].shape != RoomShape::Apse;
                (
                    leads_on,
                    round(room).is_some(),
                    exits + if is_large { floor } else { -(floor - 30).abs() },
                )
            };
            let place = (0..free.len().min(CHOICE)).max_by_key(|&place| worth(free[place]));
            let Some(place) = place.filter(|&place| worth(free[place]).0) else { break };
            let room = free.remove(place);
            if let Some(shape) = round(room) {
                (forms[room], has_hub) = (Form { shape, size: [largest[0]; 2] }, true);
            }
            halls.push(Suite::of(forms[room], &[room]));
        }

        let mut landing = forms[0];
        if last.is_some() && !landing.is_within([7, 7]) {
            landing = Form { shape: RoomShape::Rectangle, size: [5, 7] };
        }
        landing.shape =
            if landing.shape == RoomShape::Apse { RoomShape::Rectangle } else { landing.shape };
        let wings = wings(plans, &forms, free, &cells, rng);
        if let Some(last) = last {
            let others = halls.iter().chain(&wings).map(|suite| suite.form).chain([landing]);
            let rival = others.map(Form::floor).max().unwrap_or(0);
            halls.push(Suite::of(Form::grandest(&plans[last], rival, largest, rng), &[last]));
        }
        Self { landing, halls, wings, has_hub }
    }
}

/// Twins come first and single rooms last, so that a level is most regular near its axis.
fn wings(
    plans: &[PlannedRoom],
    forms: &[Form],
    mut free: Vec<usize>,
    cells: &[usize],
    rng: &mut Rng,
) -> VecDeque<Suite> {
    let mut suites = Vec::with_capacity(plans.len());
    let rows = cells.chunk_by(|&a, &b| plans[a].purpose.row == plans[b].purpose.row);
    for row in rows.flat_map(|row| row.chunks(MAX_ROW)) {
        let Form { shape, size: [_, length] } = forms[row[0]];
        let cell = match shape {
            RoomShape::Apse => Form { shape, size: [3, 5] },
            _ => Form { shape: RoomShape::Rectangle, size: [3, if length > 5 { 5 } else { 3 }] },
        };
        suites.push((rng.between(20, 70), Suite::of(cell, row)));
    }
    let lone_in_ten = rng.below(4);
    while let Some(room) = free.pop() {
        let form = forms[room];
        // A twin takes the form of the larger, if that suits it.
        let shared = |other: usize| {
            let [large, small] =
                if forms[other].floor() > form.floor() { [other, room] } else { [room, other] };
            let is_shaped = |&(of, _): &(usize, usize)| forms[of].shape != RoomShape::Rectangle;
            let mut choices = [(large, small), (small, large)].into_iter().filter(is_shaped);
            let choice = choices.find(|&(of, to)| plans[to].suits(forms[of].shape));
            choice.map_or(Form { shape: RoomShape::Rectangle, ..forms[large] }, |(of, _)| forms[of])
        };
        let unlikeness = |other: usize| {
            let [breadth, length] =
                [0, 1].map(|side| (forms[other].size[side] - form.size[side]).abs());
            let clash = !plans[other].suits(form.shape) && !plans[room].suits(forms[other].shape);
            breadth + length + 3 * i32::from(clash) + i32::from(forms[other].shape != form.shape)
        };
        let near = free.len().saturating_sub(CHOICE)..free.len();
        let twin = near.min_by_key(|&place| unlikeness(free[place]));
        suites.push(
            match twin.filter(|&at| unlikeness(free[at]) <= 5 && !rng.chance(lone_in_ten, 10)) {
                Some(place) => {
                    let twin = free.remove(place);
                    let form = shared(twin);
                    (rng.between(0, 70) - form.floor() / 3, Suite::of(form, &[room, twin]))
                }
                None => (rng.between(50, 100) - form.floor() / 4, Suite::of(form, &[room])),
            },
        );
    }
    suites.sort_by_key(|&(turn, _)| turn);
    suites.into_iter().map(|(_, suite)| suite).collect()
}
