//! Places a floor's rooms one after another, and joins each to those already there.

use super::canvas::{Canvas, GAP, Placed, SIZE};
use super::footprint::{Footprint, heading};
use super::route::{Course, route};
use crate::base::rng::Rng;
use crate::base::{Cell, Side};
use crate::generate::mine::plan::{Floor, Plan};
use crate::kinds::Shape;
use crate::model::site::{LinkKind, RoomKind, Walls};

/// How many places are tried for each room.
const CANDIDATES: usize = 5;
/// How often rooms are taken back before the floor starts again.
const MAX_SETBACKS: u32 = 11;
/// How far a room slides outwards in search of space.
const MAX_SLIDE: i32 = 14;

/// A floor with its rooms and passages dug.
pub struct Grown {
    pub floor: usize,
    pub canvas: Canvas,
    /// By place among the floor's rooms.
    pub rooms: Vec<Option<Placed>>,
    /// Each link's index in the plan, with its cells. The first and the last are its mouths, and a
    /// tunnel's are in order between them.
    pub passages: Vec<(usize, Vec<Cell>)>,
    /// The cells of a mine's adit, from the hub outwards.
    pub adit: Vec<Cell>,
}

/// The order to place one room.
pub struct Step {
    pub room: usize,
    /// The room that it is placed beside.
    pub anchor: usize,
    /// The way from the anchor, in sixteenths of a turn, and how far it may stray from that.
    pub heading: i32,
    pub spread: i32,
    /// A room to stay close to, as a side path will join their chains.
    pub partner: Option<usize>,
}

pub fn grow(plan: &Plan<'_>, index: usize, rng: &mut Rng) -> Option<Grown> {
    let floor = &plan.floors[index];
    let mut grown = Grown {
        floor: index,
        canvas: Canvas::new(),
        rooms: vec![None; floor.rooms.len()],
        passages: Vec::new(),
        adit: Vec::new(),
    };
    let first = &plan.rooms[floor.rooms.start];
    let footprint = Footprint::of(first, floor.walls, rng);
    let corner = Cell::new((SIZE - footprint.width) / 2, (SIZE - footprint.height) / 2);
    grown.add_room(floor.rooms.start, plan, Placed { footprint, corner });

    let mut steps = match floor.chains.len() {
        _ if first.kind == RoomKind::Hub => grown.start_tunnels(plan, floor, rng),
        2 => two_rows(floor),
        _ => floor.chains[0].clone().skip(1).map(|room| Step::anywhere(room, room - 1)).collect(),
    };
    let hidden = plan
        .links
        .iter()
        .filter(|&&(from, _, kind)| kind == LinkKind::Secret && floor.rooms.contains(&from));
    steps.extend(hidden.map(|&(from, home, _)| Step::anywhere(home, from)));
    let mut before = Vec::with_capacity(steps.len());
    let mut setbacks = 0_u32;
    while let Some(step) = steps.get(before.len()) {
        before.push(grown.passages.len());
        let placed = match floor.walls {
            Walls::Dug => grown.drive(step, plan, rng),
            _ => grown.nestle(step, plan, rng),
        };
        if placed.is_some() {
            continue;
        }
        setbacks += 1;
        if setbacks > MAX_SETBACKS {
            return None;
        }
        // Take back 1, 2, 1, 4, 1, 2, 1, 8 ... rooms, as the fault may lie some way back.
        let kept = before.len().saturating_sub(1 << setbacks.trailing_zeros());
        steps[kept..before.len()]
            .iter()
            .for_each(|step| grown.rooms[step.room - floor.rooms.start] = None);
        grown.passages.truncate(before.drain(kept..).next()?);
        grown.dig_afresh();
    }
    Some(grown)
}

impl Step {
    fn anywhere(room: usize, anchor: usize) -> Self {
        Self { room, anchor, heading: 0, spread: 8, partner: None }
    }
}

/// The rows advance side by side, each cave against the last of both.
fn two_rows(floor: &Floor) -> Vec<Step> {
    let (first, second) = (&floor.chains[0], &floor.chains[1]);
    let beside = |room, partner| Step { partner: Some(partner), ..Step::anywhere(room, room - 1) };
    let mut steps = vec![Step::anywhere(second.start, first.start)];
    for place in 1..first.len() {
        let (inner, outer) = (first.start + place, second.start + place);
        steps.push(beside(inner, outer - 1));
        steps.extend(second.contains(&outer).then(|| beside(outer, inner)));
    }
    steps
}

impl Grown {
    /// Gives each tunnel a side of the hub, and the adit a side that is left. The tunnels then grow
    /// a room at a time each, so that none shuts the others in.
    fn start_tunnels(&mut self, plan: &Plan<'_>, floor: &Floor, rng: &mut Rng) -> Vec<Step> {
        let (first, hand) = (*rng.pick(&Side::ALL), if rng.chance(1, 2) { 1 } else { -1 });
        let apart = if floor.chains.len() == 2 { rng.between(1, 2) } else { 1 };
        if floor.walls == Walls::Dug && floor.chains.len() < 4 {
            self.dig_adit(first.turned(-hand), rng.between(3, 5));
        }
        let chain_of = |room: usize| floor.chains.iter().find(|chain| chain.contains(&room));
        let mut steps = Vec::with_capacity(floor.rooms.len());
        for depth in 0..floor.chains.iter().map(|chain| chain.len()).max().unwrap_or(0) {
            for (number, chain) in (0..).zip(&floor.chains).filter(|(_, chain)| depth < chain.len())
            {
                let room = chain.start + depth;
                let side_paths = plan.links.iter().filter(|&&(from, _, kind)| {
                    kind == LinkKind::SidePath && floor.rooms.contains(&from)
                });
                let mut ends =
                    side_paths.clone().flat_map(|&(from, to, _)| [(from, to), (to, from)]);
                let far_end =
                    ends.find(|(near, _)| (room..chain.end).contains(near)).map(|(_, far)| far);
                // Until the far end is placed, follow the newest room of its tunnel.
                let partner = far_end
                    .filter(|_| depth > 0)
                    .and_then(|far| Some(far.min(chain_of(far)?.start + depth - 1)));
                let heading = 4 * first.turned(hand * apart * number) as i32;
                let (anchor, spread) =
                    if depth == 0 { (floor.rooms.start, 1) } else { (room - 1, 5) };
                let is_paired = side_paths
                    .clone()
                    .any(|&(from, to, _)| chain.contains(&from) || chain.contains(&to));
                let can_wait = depth > 0 && is_paired && far_end.is_none();
                steps.push((can_wait, Step { room, anchor, heading, spread, partner }));
            }
        }
        // Rooms beyond a side path come after it, or they would stand in its way.
        steps.sort_by_key(|&(can_wait, _)| can_wait);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    fn dig_adit(&mut self, side: Side, length: i32) {
        let Some(hub) = &self.rooms[0] else { return };
        let outwards = std::iter::successors(Some(hub.centre()), |cell| Some(cell.step(side)));
        self.adit = outwards.skip_while(|&cell| hub.contains(cell)).take(length as usize).collect();
        self.adit.iter().for_each(|&cell| self.canvas.dig_cell(cell));
    }

    /// Setbacks are rare, so this costs less than keeping a copy of the canvas at each step.
    fn dig_afresh(&mut self) {
        self.canvas = Canvas::new();
        self.rooms.iter().flatten().for_each(|room| self.canvas.dig_room(room));
        let passages = self.passages.iter().flat_map(|(_, path)| path);
        passages.chain(&self.adit).for_each(|&cell| self.canvas.dig_cell(cell));
    }

    /// A room of the plan, if it is on this floor and has its place.
    pub fn placed(&self, room: usize, plan: &Plan<'_>) -> Option<&Placed> {
        self.rooms.get(room.checked_sub(plan.floors[self.floor].rooms.start)?)?.as_ref()
    }

    pub fn add_room(&mut self, room: usize, plan: &Plan<'_>, placed: Placed) {
        self.canvas.dig_room(&placed);
        self.rooms[room - plan.floors[self.floor].rooms.start] = Some(placed);
    }

    pub fn add_passage(&mut self, link: usize, cells: Vec<Cell>) {
        cells.iter().for_each(|&cell| self.canvas.dig_cell(cell));
        self.passages.push((link, cells));
    }

    /// Places a mine's chamber, and drives its tunnels to those already there.
    fn drive(&mut self, step: &Step, plan: &Plan<'_>, rng: &mut Rng) -> Option<()> {
        let footprint = Footprint::of(&plan.rooms[step.room], Walls::Dug, rng);
        let anchor = self.placed(step.anchor, plan)?;
        let partner = step.partner.and_then(|room| self.placed(room, plan)).map(Placed::centre);
        let middle = self.middle();
        let score = |corner: Cell| {
            let centre = corner.shifted(footprint.width / 2, footprint.height / 2);
            let apart = |other: Cell| centre.distance_squared(other).isqrt();
            2 * apart(middle)
                + 2 * apart(anchor.centre())
                + partner.map_or(0, |partner| 3 * apart(partner))
        };
        let mut best: Option<(i32, Cell)> = None;
        // Go on past the usual number of tries only while none has fitted.
        for tries in 1..=4 * CANDIDATES {
            let spread = if tries > 2 * CANDIDATES { step.spread + 4 } else { step.spread };
            if let Some(corner) =
                self.slide(anchor, &footprint, step.heading + rng.between(-spread, spread), rng)
            {
                let score = score(corner) + rng.between(0, 10);
                best = best.filter(|&(least, _)| least <= score).or(Some((score, corner)));
            }
            if tries >= CANDIDATES && best.is_some() {
                break;
            }
        }
        self.add_room(step.room, plan, Placed { footprint, corner: best?.1 });

        for (index, &(from, to, kind)) in plan.links.iter().enumerate() {
            let ends = [from, to].map(|room| self.placed(room, plan));
            let ([Some(start), Some(end)], true) = (ends, from == step.room || to == step.room)
            else {
                continue;
            };
            let has_walls = [from, to].iter().all(|&room| !plan.rooms[room].has(Shape::Squeeze));
            let tries: &[(Course, i32)] = match has_walls {
                true if kind == LinkKind::SidePath => &[(Course::Drift, 14)],
                true => &[(Course::Drift, 3), (Course::Drift, 8)],
                false => &[(Course::Winding, 4), (Course::Winding, 4), (Course::Direct, 12)],
            };
            let longest = if kind == LinkKind::SidePath { 48 } else { 24 };
            let mut paths = tries
                .iter()
                .filter_map(|&(course, reach)| route(&self.canvas, start, end, course, reach, rng));
            let path = paths.find(|path| path.len() <= longest)?;
            self.add_passage(index, path);
        }
        Some(())
    }

    /// The mean of the placed rooms' centres. Growing towards it keeps the map compact.
    pub fn middle(&self) -> Cell {
        let centres = self.rooms.iter().flatten().map(Placed::centre);
        let (count, sum) = centres.fold((0, Cell::default()), |(count, sum), centre| {
            (count + 1, sum.shifted(centre.x, centre.y))
        });
        Cell::new(sum.x / count, sum.y / count)
    }

    /// Moves a footprint away from the anchor until it has space, and returns its corner.
    fn slide(
        &self,
        anchor: &Placed,
        footprint: &Footprint,
        facing: i32,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let (dx, dy) = heading((facing + 2).div_euclid(4) * 4);
        // A chamber set well off its neighbour's line is reached by a dogleg.
        let aside = match rng.die(4) {
            1 => rng.between(-7, 7),
            _ => rng.between(-1, 1),
        };
        let base = anchor.centre().shifted(
            -footprint.width / 2 - dy * aside / 16,
            -footprint.height / 2 + dx * aside / 16,
        );
        let corner_at = |distance: i32| base.shifted(dx * distance / 16, dy * distance / 16);
        let (across, down) =
            (anchor.footprint.width + footprint.width, anchor.footprint.height + footprint.height);
        let touching = (dx.abs() * across + dy.abs() * down) / 32;
        let nearest = touching + GAP + rng.between(0, 3);
        let mut corners = (nearest..nearest + MAX_SLIDE).map(corner_at);
        corners.find(|&corner| self.canvas.has_space(footprint, corner))
    }
}
