//! Grows the wings outwards from the axis, breadth first and in mirrored pairs where they fit.

use super::figure::{Arm, Figure, Origin, Shoot};
use super::suites::{MAX_ROW, Suite};
use super::{Architect, Stance};
use crate::base::Side;
use crate::generate::dungeon::dig::canvas::{grown, pushed_into, wall_length};
use crate::model::site::RoomKind;

/// How many of the waiting suites a bud tries, so that a large one does not hold up the rest.
const LOOK_AHEAD: usize = 3;
// Each pass over the buds gives up something more. The first opens only the rolled exits.
const OFF_CENTRE_PASS: i32 = 3;
const LONE_PASS: i32 = 4;
const SHRINKING_PASS: i32 = 5;
const LAST_PASS: i32 = 14;

/// A wall that may take a wing, and its mirror image if it has one.
#[derive(Clone, Copy)]
pub(super) struct Bud(Shoot, Option<Shoot>);

impl Architect<'_, '_> {
    /// Returns whether every room found a place.
    pub fn add_wings(&mut self) -> bool {
        for pass in 0..=LAST_PASS {
            let mut budded = 0;
            while !self.waiting.is_empty() {
                let first = self.buds.len();
                (budded..self.stances.len()).for_each(|room| self.add_buds(room, pass == 0));
                self.digger.rng.shuffle(&mut self.buds.make_contiguous()[first..]);
                budded = self.stances.len();
                if self.buds.is_empty() {
                    break;
                }
                // One generation at a time, so that the rooms nearest the axis are served first.
                while let Some(bud) = self.buds.pop_front().filter(|_| !self.waiting.is_empty()) {
                    self.sprout(bud, pass >= OFF_CENTRE_PASS);
                }
            }
            if self.waiting.is_empty() {
                return true;
            }
            self.give_way(pass + 1);
        }
        false
    }

    fn give_way(&mut self, pass: i32) {
        let (area, inside) = (self.digger.canvas.area, grown(self.digger.frame, -1));
        let margin = (pass - 1) * (2 + area.width.min(area.height) / 32);
        self.digger.canvas.area = pushed_into(grown(area, margin), inside);
        self.waiting.rotate_left(1);
        if pass == LONE_PASS {
            let alone = |suite: &Suite| {
                Vec::from_iter(suite.rooms().chunks(1).map(|room| Suite::of(suite.form, room)))
            };
            self.waiting = self.waiting.iter().flat_map(alone).collect();
        }
        if pass >= SHRINKING_PASS && self.digger.canvas.area == inside {
            let plans = self.digger.plans;
            let lesser =
                self.waiting.iter_mut().filter(|suite| !plans[suite.rooms()[0]].purpose.is_goal);
            lesser.for_each(|suite| suite.form = suite.form.shrunk());
        }
    }

    fn add_buds(&mut self, room: usize, as_rolled: bool) {
        let (plan, Stance { heading, twin, .. }) =
            (self.digger.chambers[room].plan, self.stances[room]);
        let is_end = |room: usize| {
            let plan = &self.digger.chambers[room].plan;
            plan.kind == RoomKind::Stairs
                || plan.purpose.in_rows
                || plan.purpose.is_goal && as_rolled
        };
        if is_end(room) || twin.is_some_and(|twin| twin < room && !is_end(twin)) {
            return;
        }
        let shoot = |room: usize, turn: i32| {
            let Stance { heading, hand, .. } = self.stances[room];
            Shoot { room, side: heading.turned(turn * hand), hand }
        };
        let exits = if as_rolled { plan.exits as usize } else { 4 };
        match twin.filter(|&twin| !is_end(twin)) {
            Some(twin) => {
                let mut turns = [0, 1, -1];
                self.digger.rng.shuffle(&mut turns);
                let buds = turns.map(|turn| Bud(shoot(room, turn), Some(shoot(twin, turn))));
                self.buds.extend(buds.into_iter().take(exits));
            }
            None => {
                let aside = |hand: i32| Shoot { room, side: heading.turned(-hand), hand };
                let (ahead, sides) = (Bud(shoot(room, 0), None), Bud(aside(1), Some(aside(-1))));
                self.buds.extend((exits % 2 == 1 || exits > 2).then_some(ahead));
                self.buds.extend((exits > 1).then_some(sides));
            }
        }
    }

    fn sprout(&mut self, Bud(first, second): Bud, off_centre: bool) {
        let most = wall_length(self.digger.chambers[first.room].bounds, first.side) / 2 - 1;
        let offsets = [0, most, -most].into_iter().take(if off_centre && most > 0 { 3 } else { 1 });
        for offset in offsets {
            let [first, second] = [Some(first), second].map(|shoot| self.doorway(shoot?, offset));
            if let (Some(first), Some(second)) = (first, second) {
                let pairs = self.waiting.iter().take(LOOK_AHEAD);
                let pairs = pairs.take_while(|suite| suite.rooms().len() < 3).count();
                let has_pair = self.waiting.front().is_some_and(Suite::is_pair);
                if self.place_one(0..pairs, |this, suite| {
                    suite.is_pair() && this.wing(&[first, second], suite)
                }) || has_pair
                {
                    continue;
                }
            }
            for origin in first.into_iter().chain(second) {
                self.place_one(0..LOOK_AHEAD, |this, suite| match suite.rooms().len() {
                    1 => this.wing(&[origin], suite),
                    2 => second.is_none() && this.gallery(origin, suite),
                    _ => this.gallery(origin, suite),
                });
            }
        }
    }

    /// Takes from the queue the first suite that can be built.
    fn place_one(
        &mut self,
        places: std::ops::Range<usize>,
        build: impl Fn(&mut Self, Suite) -> bool,
    ) -> bool {
        let mut places = places.take(self.waiting.len());
        let built = places.find(|&place| build(self, self.waiting[place]));
        built.and_then(|place| self.waiting.remove(place)).is_some()
    }

    /// One room for each doorway, straight ahead or round a corner.
    fn wing(&mut self, origins: &[Origin], suite: Suite) -> bool {
        let form = suite.form;
        let can_turn = form.is_reversible() && form.size[0] != form.size[1];
        let turned = can_turn && self.digger.rng.chance(1, 2);
        let ways = [turned, !turned].into_iter().take(1 + usize::from(can_turn));
        let rolled = self.roll_stem();
        let straight = |this: &mut Self, across: bool| {
            let lined_up = this.lined_up(origins[0], form.size[usize::from(!across)], rolled);
            let mut stems = [lined_up].into_iter().chain((1..=5).filter(|&stem| stem != lined_up));
            stems.any(|stem| {
                this.build(
                    origins,
                    Figure { stem, arms: &[Arm::ahead(stem, form, across)] },
                    suite.rooms(),
                )
            })
        };
        let elbow = |this: &mut Self| {
            let bends =
                [(3, 2), (4, 3), (6, 2)].into_iter().flat_map(|bend| [(bend, 1), (bend, -1)]);
            { bends }.any(|((stem, length), turn)| {
                let arms = [Arm { from: stem - 1, turn, length, form, across: false }];
                this.build(origins, Figure { stem, arms: &arms }, suite.rooms())
            })
        };
        let bends_first = self.digger.rng.chance((1 + self.commission.corridors.max(0)) as u32, 8);
        bends_first && elbow(self)
            || { ways }.any(|across| straight(self, across))
            || !bends_first && elbow(self)
    }

    /// A length of corridor near the rolled one that puts a room `depth` deep on another's centre
    /// line, so that a door between the two would be in the middle of both.
    fn lined_up(&self, Origin { door, shoot }: Origin, depth: i32, rolled: i32) -> i32 {
        let ((dx, dy), is_upright) =
            (shoot.side.offset(), matches!(shoot.side, Side::North | Side::South));
        let (lines, start, step) =
            if is_upright { (&self.lines[1], door.y, dy) } else { (&self.lines[0], door.x, dx) };
        let is_lined_up =
            |stem: &i32| lines.get((start + step * (stem + depth / 2)) as usize) == Some(&true);
        (1..=rolled + 2)
            .filter(is_lined_up)
            .min_by_key(|stem| (stem - rolled).abs())
            .unwrap_or(rolled)
    }

    /// A corridor with rooms along both its sides, or else along one.
    fn gallery(&mut self, origin: Origin, suite: Suite) -> bool {
        let (form, count) = (suite.form, suite.rooms().len());
        let pitch = form.size[0] + 1;
        let sides = if count > 2 && self.digger.rng.chance(1, 3) { [1, -1, 0] } else { [0, 1, -1] };
        let sides = sides.into_iter().filter(|&side| side == 0 || count > 2);
        sides.flat_map(|side| [0, 2, 4].map(|lead| (side, lead + pitch / 2))).any(
            |(side, first)| {
                let mut arms: [Arm; MAX_ROW] = std::array::from_fn(|index| {
                    let index = index as i32;
                    let (place, turn) =
                        if side == 0 { (index / 2, index % 2 * 2 - 1) } else { (index, side) };
                    Arm { from: first + place * pitch, turn, length: 1, form, across: false }
                });
                if side == 0 && count % 2 == 1 {
                    arms[count - 1] = Arm::ahead(arms[count - 2].from + pitch / 2 + 1, form, false);
                }
                let figure = Figure { stem: arms[count - 1].from + 1, arms: &arms[..count] };
                self.build(&[origin], figure, suite.rooms())
            },
        )
    }
}
