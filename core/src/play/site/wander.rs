//! Wandering monsters.

use super::Turn;
use crate::base::dice::Dice;
use crate::base::error::unknown;
use crate::base::rng::Rng;
use crate::base::{Error, Result, Roll};
use crate::kinds::Creature;
use crate::model::Event;
use crate::model::EventKind;
use crate::model::site::MAX_GROUP;
use crate::stock::{Stocker, residents};
use crate::tables::Odds;
use serde::{Deserialize, Serialize};

/// Check for wandering monsters. Whatever comes is reported, and can be kept with add.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Wander {
    /// The level's id. Usually it is the level of the room that the party last entered.
    pub level: Option<u32>,
    /// Skip the check, and roll what comes.
    pub certain: bool,
}

/// A group that has come: its kind and hit points, and the dice that brought it.
pub(super) struct Wanderers {
    pub id: String,
    pub creature: Creature,
    pub hp: Vec<u32>,
    pub rolls: Vec<Roll>,
    /// Their group and errand, as a sentence after a space.
    pub whence: String,
}

impl Turn<'_> {
    pub(super) fn wander(&mut self, wander: &Wander) -> Result<Vec<Event>> {
        let level = wander
            .level
            .or(self.ledger.party.map(|room| self[room].level))
            .unwrap_or(self.levels[0].id);
        if self.level(level).is_none() {
            let known: Vec<String> = self.levels.iter().map(|level| level.id.to_string()).collect();
            return Err(Error::option(unknown(
                "level",
                &level.to_string(),
                known.iter().map(String::as_str),
            )));
        }
        let mut rng = self.action_key().rng();
        let check = (!wander.certain).then(|| Roll::new("wandering check", "1d6", rng.die(6)));
        let rolled =
            check.as_ref().map(|roll| format!(" (rolled {})", roll.result)).unwrap_or_default();
        let comes = check
            .as_ref()
            .is_none_or(|roll| roll.result <= self.tables().odds(Odds::Wander).into());
        let groups = if comes { self.comers(level, &mut rng)? } else { Vec::new() };
        if groups.is_empty() {
            return Ok(vec![
                self.event(EventKind::NoChange, format!("Level {level}: nothing comes{rolled}."))
                    .rolled(check),
            ]);
        }
        let report = |group: Wanderers| {
            self.know(&group.id, &group.creature);
            let (count, hp) = (
                group.hp.len() as u32,
                group.hp.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
            );
            let (who, verb) =
                (group.creature.group(count), if count == 1 { "comes" } else { "come" });
            let text = format!(
                "Level {level}: {who} {verb}{rolled}.{} Hit points {hp}. {}",
                group.whence,
                group.creature.stat_line()
            );
            let event = self.event(
                EventKind::Wanderers { creature: group.id, count, hp: group.hp, level },
                text,
            );
            event.rolled(check.clone()).rolled(group.rolls)
        };
        Ok(groups.into_iter().map(report).collect())
    }

    /// Rolls on the rows that a level's groups give, or else on its list.
    fn comers(&self, level: u32, rng: &mut Rng) -> Result<Vec<Wanderers>> {
        let table = self.wandering.iter().find(|table| table.levels.contains(&level));
        let Some(table) = table.filter(|table| table.from_groups) else {
            return self.wanderers(level, rng);
        };
        let face = Dice::few(&table.dice)?.roll(rng);
        let row = table.rows.iter().find(|row| (row.low..=row.high).contains(&face));
        let Some((row, group)) = row.and_then(|row| Some((row, self.group(row.group?)?))) else {
            return Ok(Vec::new());
        };
        let (number, creature) =
            (row.number.as_deref().unwrap_or("1"), &self.creatures[&group.creature]);
        let count = Dice::few(number)?.roll(rng).clamp(1, MAX_GROUP.into());
        let mut rolls = vec![Roll::new("wanderers", &*table.dice, face)];
        rolls.extend(number.contains('d').then(|| Roll::new("count", number, count)));
        let doing = row.doing.as_deref().unwrap_or("on the prowl");
        let whence = match (self.is_several(group), count) {
            (false, _) => format!(" It is {}, {doing}.", group.name),
            (true, 1) => format!(" It is one of {}, {doing}.", group.name),
            (true, _) => format!(" They belong to {}, and are {doing}.", group.name),
        };
        let hp = (0..count).map(|_| creature.roll_hp(rng)).collect();
        Ok(vec![Wanderers {
            id: group.creature.clone(),
            creature: creature.clone(),
            hp,
            rolls,
            whence,
        }])
    }

    /// Rolls on the level's list. A site with none sends some of its own monsters.
    pub(super) fn wanderers(&self, level: u32, rng: &mut Rng) -> Result<Vec<Wanderers>> {
        let tables = &self.tables();
        let Some(listed) = self.wandering.iter().find(|table| table.levels.contains(&level)) else {
            return Ok(self.some_residents(level, rng).into_iter().collect());
        };
        let table = tables
            .find(&listed.table)
            .ok_or_else(|| Error::save(unknown("wandering table", &listed.table, [])))?;
        let residents = residents::recall(&self.inhabitants, tables)?;
        let mut entries = Vec::new();
        Stocker { tables, residents: &residents }.roll(
            table,
            listed.multiply.unwrap_or(1).max(1),
            rng,
            &mut entries,
        )?;
        let groups = entries.into_iter().filter_map(|entry| {
            let (id, creature) = entry.creature?;
            Some(Wanderers {
                id: id.into(),
                creature: creature.clone(),
                hp: entry.hp,
                rolls: entry.rolls.iter().map(Roll::from).collect(),
                whence: String::new(),
            })
        });
        Ok(groups.collect())
    }

    fn some_residents(&self, level: u32, rng: &mut Rng) -> Option<Wanderers> {
        let mut groups: Vec<_> =
            self.contents().filter(|(_, content)| content.is_monster()).collect();
        // Wanderers are more of a kind, and a person is the only one of theirs.
        let is_person = |group: &crate::model::site::Content| {
            self.kind_of(group).is_some_and(|kind| kind.sterile && group.size() == 1)
        };
        groups.retain(|&(_, group)| !is_person(group));
        if groups.iter().any(|(room, _)| room.level == level) {
            groups.retain(|(room, _)| room.level == level);
        }
        let choice = rng.die(groups.len().max(1) as u32);
        let (_, group) = groups.get(choice as usize - 1)?;
        let (creature, most) = (self.kind_of(group)?, group.size().min(6));
        let count = rng.die(most);
        let rolls = vec![
            Roll::new("group", format!("1d{}", groups.len()), choice),
            Roll::new("count", format!("1d{most}"), count),
        ];
        let hp = (0..count).map(|_| creature.roll_hp(rng)).collect();
        Some(Wanderers {
            id: group.creature()?.into(),
            creature: creature.clone(),
            hp,
            rolls,
            whence: String::new(),
        })
    }
}
