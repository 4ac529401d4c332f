//! The rules for one corpse or pile: whether it breeds, when, and what.

use super::brood::{Group, LADDER, Pool, rung};
use crate::base::Roll;
use crate::base::dice::MAX_REROLLS;
use crate::base::rng::Rng;
use crate::kinds::{Creature, HitDice, Order};
use crate::model::site::{Content, SpawnRules};
use crate::tables::{Odds, Tables};
use std::collections::BTreeMap;
use std::ops::Range;

/// Up to this many corpses are rolled for one by one.
const MOST_SINGLE: usize = 5;
pub(crate) const HP_PER_DIE: u32 = 2;

/// The rules as they stand in one room.
pub(crate) struct Rules<'t> {
    spawn_on: u32,
    raise_on: u32,
    hp_per_die: u32,
    pile: usize,
    pool: Pool<'t>,
}

/// A passed roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quickening {
    pub hours: u32,
    /// How many orders above the corpses' own the brood is.
    pub raised: u32,
}

/// What the dead of one pile bring to their brood.
pub(crate) struct Remains<'c> {
    pub hp: u64,
    pub order: Order,
    /// The kind of the highest order among them, unless that is human.
    pub species: Option<(&'c str, &'c Creature)>,
    /// The name and level of the greatest character among them.
    pub name: Option<&'c str>,
    pub level: u32,
}

pub(crate) struct Brood {
    /// The order that the dice gave, before the bestiary and the budget had their say.
    pub order: Order,
    pub groups: Vec<Group>,
    /// Whether the first group is a fallen character, risen again.
    pub is_revenant: bool,
}

impl<'c> Remains<'c> {
    pub fn of(corpses: &'c [Content], creatures: &'c BTreeMap<String, Creature>) -> Self {
        let kind =
            |corpse: &'c Content| corpse.creature().and_then(|id| creatures.get_key_value(id));
        let order =
            |corpse: &'c Content| kind(corpse).map_or(Order::Man, |(_, creature)| creature.order);
        let level = |corpse: &Content| corpse.corpses()?.level;
        let highest = corpses.iter().rev().max_by_key(|corpse| rung(order(corpse)));
        let greatest = corpses
            .iter()
            .filter(|corpse| corpse.name().is_some() || level(corpse).is_some())
            .max_by_key(|corpse| level(corpse));
        Self {
            hp: corpses.iter().flat_map(|corpse| corpse.hp()).map(|&hp| u64::from(hp)).sum(),
            order: highest.map_or(Order::Slime, order),
            species: highest
                .and_then(kind)
                .filter(|(_, creature)| creature.order != Order::Man)
                .map(|(id, creature)| (id.as_str(), creature)),
            name: greatest.and_then(|corpse| corpse.name()),
            level: greatest.and_then(level).unwrap_or(0),
        }
    }
}

impl<'t> Rules<'t> {
    pub fn new(tables: &'t Tables, rules: &SpawnRules, depth: u32, shrine: bool) -> Self {
        let for_depth =
            depth.saturating_sub(1).checked_div(rules.depth_step.unwrap_or(0)).unwrap_or(0).min(6);
        let bonus = for_depth + if shrine { rules.shrine_bonus.unwrap_or(1) } else { 0 };
        Self {
            spawn_on: (rules.spawn_on.unwrap_or(tables.odds(Odds::Spawn)) + bonus).min(6),
            raise_on: (rules.raise_on.unwrap_or(1) + bonus).min(5),
            hp_per_die: rules.hp_per_die.unwrap_or(HP_PER_DIE),
            pile: rules.pile.unwrap_or(5) as usize,
            pool: Pool::new(tables, rules.dark_folk.unwrap_or(false)),
        }
    }

    /// Splits entries of corpses, given in order of death, into the piles that are rolled for.
    /// An entry that is cut keeps its id on its first part.
    pub fn piles(&self, corpses: &[Content]) -> Vec<Vec<Content>> {
        let total: usize = corpses.iter().map(|corpse| corpse.hp().len()).sum();
        let size = if total > MOST_SINGLE { self.pile } else { 1 };
        let mut piles = vec![Vec::new(); total.div_ceil(size)];
        let mut counted = 0;
        for corpse in corpses {
            let mut start = 0;
            while start < corpse.hp().len() {
                let end = corpse.hp().len().min(start + size - counted % size);
                piles[counted / size].push(part(corpse, start..end));
                counted += end - start;
                start = end;
            }
        }
        piles
    }

    /// The one roll that a pile gets, with the run for a higher order and the delay.
    pub fn check(&self, rng: &mut Rng, rolls: &mut Vec<Roll>) -> Option<Quickening> {
        let first = d(6, "spawn", rng, rolls);
        if first > self.spawn_on {
            return None;
        }
        let mut raised = 0;
        while first <= self.raise_on
            && raised < MAX_REROLLS
            && d(6, "higher order", rng, rolls) <= self.raise_on
        {
            raised += 1;
        }
        Some(Quickening { raised, hours: delay(rng, rolls) })
    }

    /// The hit dice that remains can make.
    pub fn budget(&self, remains: &Remains<'_>) -> u32 {
        remains.hp.div_ceil(self.hp_per_die.into()).min(u32::MAX.into()) as u32
    }

    pub fn brood(
        &self,
        remains: &Remains<'_>,
        raised: u32,
        budget: u32,
        rng: &mut Rng,
        rolls: &mut Vec<Roll>,
    ) -> Brood {
        let own = rung(remains.order);
        let mut groups = Vec::new();
        let likeness = if raised > 0 { 0 } else { d(6, "likeness", rng, rolls) };
        let rolled = match likeness {
            1..=3 => {
                groups.extend(
                    remains
                        .species
                        .and_then(|(id, creature)| Group::most(id, creature, budget, rng)),
                );
                own
            }
            6 if own > 0 => d(own as u32, "lower order", rng, rolls) as usize - 1,
            _ => own.saturating_add(raised as usize).min(LADDER.len() - 1),
        };
        let top = rolled.min(self.pool.top());
        let mut is_revenant = false;
        if groups.is_empty()
            && let Some((id, creature)) = self.pool.pick_at_most(top, budget, rng)
        {
            is_revenant = creature.undead && remains.level > 0;
            groups.extend(match is_revenant {
                true => Some(revenant(id, creature, remains.level, budget, rng)),
                false => Group::most(id, creature, budget, rng),
            });
        }
        self.pool.fill(&mut groups, top, budget, rng);
        Brood { order: LADDER[rolled], groups, is_revenant }
    }
}

impl Brood {
    /// "three goblins, with the face of Brom".
    pub fn in_words(&self, remains: &Remains<'_>) -> String {
        match (remains.name, self.groups.split_first()) {
            (Some(name), Some((first, rest))) if self.is_revenant => {
                let company = if rest.is_empty() {
                    String::new()
                } else {
                    format!(", with {}", Group::in_words(rest))
                };
                format!(
                    "{name}, now {} of {} hit dice{company}",
                    first.creature.group(1),
                    first.creature.hd.whole()
                )
            }
            (Some(name), Some((first, _))) if first.creature.order == Order::Humanoid => {
                format!("{}, with the face of {name}", Group::in_words(&self.groups))
            }
            _ => Group::in_words(&self.groups),
        }
    }
}

/// A character who rises as undead keeps a hit die for each level, if the budget pays for them.
fn revenant(id: &str, creature: &Creature, level: u32, budget: u32, rng: &mut Rng) -> Group {
    if level <= creature.hd.whole() || level > budget {
        return Group::roll(id, creature, 1, rng);
    }
    let hd = HitDice { dice: level.min(HitDice::MAX), ..creature.hd };
    Group::roll(&format!("{id}.hd_{hd}"), &Creature { hd, local: true, ..creature.clone() }, 1, rng)
}

/// 1d6-3 days, where no days or fewer mean some hours.
pub(crate) fn delay(rng: &mut Rng, rolls: &mut Vec<Roll>) -> u32 {
    match d(6, "delay", rng, rolls) {
        face @ 1..=3 => d(3 << face, "hours", rng, rolls),
        face => (face - 3) * 24,
    }
}

fn d(sides: u32, purpose: &str, rng: &mut Rng, rolls: &mut Vec<Roll>) -> u32 {
    let face = rng.die(sides);
    rolls.push(Roll::new(purpose, format!("1d{sides}"), face));
    face
}

/// Some of an entry's bodies, with no words or rolls. Only the first part keeps its id.
fn part(corpses: &Content, bodies: Range<usize>) -> Content {
    let id = if bodies.start == 0 { corpses.id } else { Default::default() };
    let mut part = Content {
        id,
        origin: corpses.origin,
        cells: corpses.cells.clone(),
        ..Content::new(corpses.kind.clone())
    };
    part.keep(bodies);
    part
}

/// "rolled 1, 1 and 5": the faces that decided whether a pile breeds, and how high.
pub(crate) fn faces(rolls: &[Roll]) -> String {
    let deciding = rolls
        .iter()
        .filter(|roll| matches!(roll.purpose.as_deref(), Some("spawn" | "higher order")));
    format!("rolled {}", crate::base::english::list(deciding.map(|roll| roll.result.to_string())))
}
