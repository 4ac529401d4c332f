//! Which monster list serves a dungeon level.

use super::Tables;
use super::loose::RowOrText;
use super::spec::{Bestiary, Pack, RowSpec, TableSpec};

/// The lists of levels 1 to 10.
const MONSTER_LISTS: [&str; 10] = [
    "dungeon.monsters.1",
    "dungeon.monsters.2",
    "dungeon.monsters.3",
    "dungeon.monsters.4",
    "dungeon.monsters.5",
    "dungeon.monsters.6",
    "dungeon.monsters.7",
    "dungeon.monsters.8",
    "dungeon.monsters.9",
    "dungeon.monsters.10",
];

/// The lists of the d20 text, each of which can send a roll on to the next.
pub(crate) const SHALLOW: u32 = 3;

impl Tables {
    /// The id of a level's monster list.
    pub(crate) fn monster_list(&self, level: u32) -> &'static str {
        MONSTER_LISTS[self.list_level(level) as usize - 1]
    }

    /// What the number of creatures on a level is multiplied by, wandering ones included. A list
    /// that serves deeper than its own level comes in greater numbers.
    pub(crate) fn crowding(&self, level: u32) -> u32 {
        level.max(1).div_ceil(self.list_level(level))
    }

    /// Whether a monster list and the bestiary are as they come, so that a theme may bend them.
    pub(crate) fn is_built_in(&self, list: &str) -> bool {
        self.changes().is_none_or(|it| it.bestiary == Bestiary::Extend)
            && self.changed(list).is_none()
    }

    /// Users who have changed the third list or replaced the bestiary have made the depths their
    /// own, so only their lists serve there.
    fn list_level(&self, level: u32) -> u32 {
        let level = level.clamp(1, MONSTER_LISTS.len() as u32);
        let Some(changes) = self.changes().filter(|_| level > SHALLOW) else { return level };
        let is_theirs =
            |level: &u32| changes.tables.contains_key(MONSTER_LISTS[*level as usize - 1]);
        if changes.bestiary == Bestiary::Replace
            || self.changed(MONSTER_LISTS[SHALLOW as usize - 1]).is_some()
        {
            (SHALLOW..=level).rev().find(is_theirs).unwrap_or(SHALLOW)
        } else {
            level
        }
    }
}

/// A replaced bestiary need not have the creatures of the deep lists or of the themes' own, which
/// are then not rolled.
pub(super) fn empty_the_optional_lists(pack: &mut Pack) {
    pack.tables.retain(|id, _| !(id.starts_with("theme.") && id.contains(".monsters.")));
    for id in &MONSTER_LISTS[SHALLOW as usize..] {
        let mut row = RowSpec::default();
        row.table.0.push(MONSTER_LISTS[SHALLOW as usize - 1].into());
        pack.tables
            .insert((*id).into(), TableSpec { rows: vec![RowOrText(row)], ..TableSpec::default() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lists(tables: &Tables) -> [(u32, u32); 6] {
        [2, 3, 4, 7, 10, 11].map(|level| (tables.list_level(level), tables.crowding(level)))
    }

    #[test]
    fn each_level_to_the_tenth_has_a_list_that_is_stronger_than_the_last() {
        let tables = Tables::built_in();
        assert_eq!(lists(tables), [(2, 1), (3, 1), (4, 1), (7, 1), (10, 1), (10, 2)]);
        // Twice the mean hit dice of a row, summed over the faces of the d20.
        let strengths = MONSTER_LISTS.map(|id| {
            let rows = tables.get(id).ranged.bands().filter_map(|(band, row)| {
                let dice = i64::from(tables.creatures[row.creature.as_ref()?].hd.whole());
                let count = row.count.as_ref().map_or(2, |count| count.min() + count.max());
                Some((band.high - band.low + 1) * dice * count)
            });
            rows.sum::<i64>()
        });
        assert!(strengths.is_sorted(), "{strengths:?}");
    }

    #[test]
    fn a_users_third_list_serves_the_depths_down_to_their_next() {
        let own =
            |level| format!("tables.'dungeon.monsters.{level}'.rows = [{{ creature = 'orc' }}]\n");
        let third = Tables::with(&own(3)).unwrap();
        assert_eq!(lists(&third), [(2, 1), (3, 1), (3, 2), (3, 3), (3, 4), (3, 4)]);
        let both = Tables::with(&(own(3) + &own(6))).unwrap();
        assert_eq!(lists(&both), [(2, 1), (3, 1), (3, 2), (6, 2), (6, 2), (6, 2)]);
        assert_eq!(lists(&Tables::with(&own(6)).unwrap()), lists(Tables::built_in()));
    }
}
