//! The countryside's people and places, in the words that a traveller would use.

use super::rules::rules;
use crate::base::english::{counted, list, number};
use crate::base::rng::Key;
use crate::base::{Hex, Result};
use crate::model::Region;
use crate::model::region::{Chits, FactionId, Group, Purpose, Standing, Terrain, Village};
use crate::tables::Writer;

impl Terrain {
    /// Such as "wooded hills".
    pub(crate) fn in_words(self) -> String {
        if self == Self::Plain { "open country".into() } else { self.name().replace('_', " ") }
    }
}

/// "3 hexes north-east", or "here".
pub(crate) fn way_to(from: Hex, to: Hex) -> String {
    match from.distance(to) {
        0 => "here".into(),
        hexes => format!("{} {}", counted(hexes, "hex"), from.bearing(to)),
    }
}

impl Region {
    /// The stream for one thing's words, which is the same on every day.
    pub(crate) fn words_key(&self, subject: &str, hex: Hex) -> Key {
        let key = Key::new(&self.seed).child("region").child("words").child(subject);
        key.index(hex.column as u32).index(hex.row as u32)
    }

    pub(crate) fn roll_phrase(&self, table: &str, key: Key) -> Result<String> {
        Writer::new(&self.tables, &mut key.child(table).rng(), &[]).roll_phrase(table)
    }

    /// The people that some chits stand for, such as "30 on foot and ten riders".
    pub(crate) fn headcount(&self, faction: FactionId, chits: Chits) -> String {
        if self[faction].menace {
            return format!("{} troglodytes", number(chits.total() * rules().troglodytes_per_chit));
        }
        let parts = [(chits.infantry, "on foot"), (chits.cavalry, "riders")];
        let parts = parts.into_iter().filter(|&(count, _)| count > 0);
        match chits.total() {
            0 => "nobody".into(),
            _ => list(parts.map(|(count, how)| format!("{} {how}", count * rules().men_per_chit))),
        }
    }

    pub(crate) fn stands(&self, one: FactionId, other: FactionId) -> Option<Standing> {
        self.relation(one, other).map(|relation| relation.standing)
    }

    /// The nearest village that is `wanted`.
    pub(crate) fn nearest_village(
        &self,
        hex: Hex,
        wanted: impl Fn(&Village) -> bool,
    ) -> Option<&Village> {
        self.villages.iter().filter(|it| wanted(it)).min_by_key(|it| it.hex.distance(hex))
    }

    /// Such as "at Ashby", "north of Ashby" or "in the hills at 0304".
    pub(crate) fn whereabouts(&self, hex: Hex) -> String {
        match self.nearest_village(hex, |village| village.hex.distance(hex) <= 3) {
            Some(village) if village.hex == hex => format!("at {}", village.name),
            Some(village) => format!("{} of {}", village.hex.bearing(hex), village.name),
            None => format!(
                "in the {} at {hex}",
                self.terrain(hex).unwrap_or(Terrain::Plain).in_words()
            ),
        }
    }

    /// Who a group is, and in a second sentence what it wants.
    pub(crate) fn introduce(&self, group: &Group) -> Result<String> {
        let (size, side) =
            (self.headcount(group.faction, group.chits()), &self[group.faction].name);
        Ok(format!("{group}: {size}, of {side}. They {}.", self.errand(group)?))
    }

    fn errand(&self, group: &Group) -> Result<String> {
        let key = self.words_key("group", self.origin).index(group.id.0);
        let is_enemy = |it: &Village| self.stands(group.faction, it.faction) == Some(Standing::War);
        let enemy =
            self.nearest_village(group.hex, |it| is_enemy(it) && it.hex.distance(group.hex) <= 6);
        let goal =
            group.route.first().and_then(|&hex| self.nearest_village(hex, |it| it.hex == hex));
        let home = group.home.and_then(|id| self.village(id));
        Ok(match (group.purpose, goal, enemy) {
            _ if self[group.faction].menace => self.roll_phrase("region.want.troglodytes", key)?,
            _ if home.is_none() => {
                "have lost their home, and want food and a safe place to start again".into()
            }
            (_, Some(goal), _) if group.returning => {
                format!(
                    "are on their way home to {}, and {}",
                    goal.name,
                    self.roll_phrase("region.want.returning", key)?
                )
            }
            (Purpose::Investigators, Some(goal), _) if is_enemy(goal) => {
                format!(
                    "are scouting their enemies at {}, and will pay to learn its strength",
                    goal.name
                )
            }
            (Purpose::Investigators, Some(goal), _) => {
                format!(
                    "are bound for {}, and {}",
                    goal.name,
                    self.roll_phrase("region.want.investigators", key)?
                )
            }
            (Purpose::Settlers, ..) => self.roll_phrase("region.want.settlers", key)?,
            (Purpose::Hunters, ..) => self.roll_phrase("region.want.hunters", key)?,
            (_, _, Some(enemy)) => format!(
                "are watching for raiders from {}, and want proof that the party does not serve {}",
                enemy.name, self[enemy.faction].name
            ),
            _ => self.roll_phrase("region.want.patrol", key)?,
        })
    }
}
