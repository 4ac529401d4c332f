//! Fills a budget of hit dice with creatures from the bestiary.

use crate::base::rng::Rng;
use crate::kinds::{Creature, Order};
use crate::tables::Tables;

/// Creatures of one kind that come together.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub id: String,
    pub creature: Creature,
    pub hp: Vec<u32>,
}

impl Group {
    pub fn roll(id: &str, creature: &Creature, count: u32, rng: &mut Rng) -> Self {
        Self {
            id: id.into(),
            creature: creature.clone(),
            hp: (0..count).map(|_| creature.roll_hp(rng)).collect(),
        }
    }

    /// As many of a kind as a budget pays for, if it pays for any.
    pub fn most(id: &str, creature: &Creature, budget: u32, rng: &mut Rng) -> Option<Self> {
        let count = (budget / creature.hd.whole()).min(crate::model::site::MAX_GROUP);
        (count > 0).then(|| Self::roll(id, creature, count, rng))
    }

    pub fn size(&self) -> u32 {
        self.hp.len() as u32
    }

    pub fn hit_dice(&self) -> u32 {
        self.size() * self.creature.hd.whole()
    }

    pub fn in_words(groups: &[Self]) -> String {
        crate::base::english::list(groups.iter().map(|group| group.creature.group(group.size())))
    }
}

/// The orders that corpses breed, from the lowest.
pub(crate) const LADDER: [Order; 8] = [
    Order::Slime,
    Order::Vermin,
    Order::Animal,
    Order::Humanoid,
    Order::Monster,
    Order::Monster1,
    Order::Monster2,
    Order::Monster3,
];

/// The undead that corpses breed most often.
const LIKELIEST_UNDEAD: [&str; 4] = ["skeleton", "zombie", "wraith", "spectre"];

/// How likely a kind is to rise, against others of its order. The rest of the undead must be very
/// rare, since their order is reached six times as often as the wraith's.
fn weight(id: &str, creature: &Creature) -> u32 {
    match creature.undead {
        false => 36,
        true if LIKELIEST_UNDEAD.contains(&id) => 108,
        true => 1,
    }
}

/// An order's place on the ladder. Men stand with humanoids.
pub(crate) fn rung(order: Order) -> usize {
    LADDER.iter().rposition(|&other| other <= order).unwrap_or(0)
}

/// The creatures that a draw from the whole bestiary can bring.
pub(crate) struct Pool<'t>(Vec<(&'t str, &'t Creature, Order)>);

impl<'t> Pool<'t> {
    /// With `dark_folk`, the kinds in that table count among the humanoids.
    pub fn new(tables: &'t Tables, dark_folk: bool) -> Self {
        let wild = tables.creatures.iter().filter(|(_, creature)| !creature.local);
        let mut kinds: Vec<_> =
            wild.map(|(id, creature)| (id.as_str(), creature, creature.order)).collect();
        let named = tables
            .get("spawn.dark_folk")
            .rows()
            .filter_map(|row| row.creature.as_deref())
            .filter(|_| dark_folk);
        kinds.extend(named.map(|id| (id, &tables.creatures[id], Order::Humanoid)));
        Self(kinds)
    }

    /// The highest rung that has a creature.
    pub fn top(&self) -> usize {
        self.0.iter().map(|&(.., order)| rung(order)).max().unwrap_or(0)
    }

    /// A kind that is `wanted` and that the budget pays for.
    pub fn pick(
        &self,
        budget: u32,
        wanted: impl Fn(&Creature, Order) -> bool,
        rng: &mut Rng,
    ) -> Option<(&'t str, &'t Creature)> {
        let fitting: Vec<_> = self
            .0
            .iter()
            .filter(|&&(_, creature, order)| {
                wanted(creature, order) && creature.hd.whole() <= budget
            })
            .collect();
        (!fitting.is_empty()).then(|| rng.pick(&fitting)).map(|&&(id, creature, _)| (id, creature))
    }

    /// A kind from the highest order, at or below a rung, that has one within the budget.
    pub fn pick_at_most(
        &self,
        top: usize,
        budget: u32,
        rng: &mut Rng,
    ) -> Option<(&'t str, &'t Creature)> {
        LADDER[..=top].iter().rev().find_map(|&step| {
            let kinds = self
                .0
                .iter()
                .filter(|&&(_, kind, order)| order == step && kind.hd.whole() <= budget);
            let running = kinds.scan(0, |sum, &(id, kind, _)| {
                *sum += weight(id, kind);
                Some((*sum, id, kind))
            });
            let running = Vec::from_iter(running);
            let face = rng.die(running.last()?.0);
            running.into_iter().find(|&(sum, ..)| face <= sum).map(|(_, id, kind)| (id, kind))
        })
    }

    /// Spends what `groups` have left of the budget: as many as fit of one kind after another,
    /// dropping an order when nothing fits.
    pub fn fill(&self, groups: &mut Vec<Group>, top: usize, budget: u32, rng: &mut Rng) {
        let mut left = budget.saturating_sub(groups.iter().map(Group::hit_dice).sum());
        // Each group spends at least one hit die, so this ends.
        while let Some(group) = self
            .pick_at_most(top, left, rng)
            .and_then(|(id, creature)| Group::most(id, creature, left, rng))
        {
            left -= group.hit_dice();
            groups.push(group);
        }
    }
}
