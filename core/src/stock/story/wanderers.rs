//! A level's wandering monsters, drawn from the groups that live on it.

use super::Census;
use crate::kinds::{Intelligence, RelationKind, WantKind};
use crate::model::Site;
use crate::model::site::{Territory, Wandering, WanderingRow};
use std::cmp::Reverse;

/// The most groups in one table.
pub(super) const MAX_GROUPS: usize = 20;
const DICE: [usize; 5] = [6, 8, 10, 12, 20];

/// The table as the `groups` now stand. The more numerous get the spare faces of the die.
pub(super) fn table_now(
    site: &Site,
    census: &Census,
    groups: &[Territory],
    table: &Wandering,
) -> Wandering {
    let is_here = |group: &&Territory| {
        census[group.id].count > 0
            && group.rooms.iter().any(|&it| table.levels.contains(&site[it].level))
    };
    let mut here = Vec::from_iter(groups.iter().filter(is_here));
    here.sort_by_key(|group| Reverse(census[group.id].count));
    here.truncate(MAX_GROUPS);
    let faces = DICE.into_iter().find(|&faces| faces > here.len()).unwrap_or(20);
    let mut rows: Vec<WanderingRow> = Vec::new();
    for (place, group) in here.iter().enumerate() {
        let share = faces / here.len() + usize::from(place < faces % here.len());
        let errands = errands(site, group);
        let kinds = errands.len().min(share);
        for (place, doing) in errands.into_iter().take(kinds).enumerate() {
            let low = rows.last().map_or(1, |row| row.high + 1);
            let high = low - 1 + (share / kinds + usize::from(place < share % kinds)) as i64;
            rows.push(WanderingRow { low, high, ..row(site, census, group, doing) });
        }
    }
    if rows.is_empty() {
        let text = "nothing: no group is left here".into();
        rows.push(WanderingRow { low: 1, high: faces as i64, text, ..WanderingRow::default() });
    }
    Wandering {
        name: table.name.clone(),
        levels: table.levels.clone(),
        table: table.table.clone(),
        dice: format!("1d{faces}"),
        rows,
        ..*table
    }
}

/// A group's own errands, and after the first, one that follows from its want or its enemies.
fn errands(site: &Site, group: &Territory) -> Vec<String> {
    let is_mindless = site.creatures[&group.creature].intelligence == Intelligence::Mindless;
    let aim = group.aim.as_ref().filter(|_| group.want_content.is_some());
    let has_it = || {
        let mut held = group.rooms.iter().flat_map(|&room| &site[room].contents);
        held.any(|content| Some(content.id) == group.want_content)
    };
    let seeking = aim.and_then(|aim| match aim.kind {
        WantKind::Hunt => Some(format!("on the trail of {}", aim.subject.name)),
        WantKind::Recover if aim.subject.item.is_none() => None,
        WantKind::Recover | WantKind::Free if !has_it() => {
            Some(format!("searching for {}", aim.subject.name))
        }
        _ => None,
    });
    let dealing = group.relations.iter().find_map(|relation| {
        let how = match relation.kind {
            RelationKind::War => "fresh from a fight with",
            RelationKind::Fears if !is_mindless => "in flight from",
            RelationKind::Trade => "carrying goods to",
            RelationKind::Serves => "sent out by",
            _ => return None,
        };
        Some(format!("{how} {}", site[relation.group].name))
    });
    let mut errands = group.errands.clone();
    let idling = || errands.is_empty().then(|| "on the prowl".into());
    if let Some(errand) = seeking.or(dealing).or_else(idling) {
        errands.insert(errands.len().min(1), errand);
    }
    errands
}

/// At most half of a group is abroad at once.
fn row(site: &Site, census: &Census, group: &Territory, doing: String) -> WanderingRow {
    let (number, who) = match (census[group.id].count / 2).min(6) {
        _ if !site.is_several(group) => ("1".into(), group.name.clone()),
        0 | 1 => ("1".into(), format!("one of {}", group.name)),
        most => {
            let dice = format!("1d{}", if most == 5 { 4 } else { most });
            (dice.clone(), format!("{dice} of {}", group.name))
        }
    };
    WanderingRow {
        text: format!("{who}, {doing}"),
        creature: Some(group.creature.clone()),
        group: Some(group.id),
        number: Some(number),
        doing: Some(doing),
        ..WanderingRow::default()
    }
}
