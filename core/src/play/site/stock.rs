//! Stocking a site that was made or imported bare.

use crate::base::{Result, english};
use crate::generate::dungeon::stock_site;
use crate::model::document::check_fits;
use crate::model::site::{Content, Memo};
use crate::model::{Changes, Event, EventKind, Site};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Fill the bare rooms as a dungeon's are, with groups, a goal, keys and wandering monsters. All that is written stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Stock {
    /// The dungeon level to stock the first level as, from 1 to 100. The default is its own number.
    pub depth: Option<u32>,
    /// A dungeon's theme, such as tomb. If the site has none it is rolled, and `plain` is the bare d20 procedure.
    pub theme: Option<String>,
}

impl Site {
    /// Gives a site's bare rooms what a generated dungeon has. It moves no wall.
    pub fn stock(&mut self, stock: &Stock) -> Result<Vec<Event>> {
        // It touches nearly everything, so it works on a copy and not through a `Turn`.
        let mut stocked = self.clone();
        stocked.memo = Memo::default();
        let rooms = stock_site(&mut stocked, stock.depth, stock.theme.as_deref())?.len() as u32;
        stocked.check_counters()?;

        let (theme, depth) = (stocked.theme.clone().unwrap_or_default(), stocked.depth_of(0));
        let goal = stocked.goal.as_ref().map(|goal| format!(" {}", goal.text)).unwrap_or_default();
        let text = format!(
            "Stocked {} for level {depth}, with the theme {theme}.{goal}",
            english::counted(rooms, "bare room")
        );
        let event = Event::new(EventKind::Stocked { rooms, theme, depth }, text);
        let event = Event { seconds: Some(self.seconds), ..event };
        stocked.history.push(event.clone());
        stocked.memo.size = Some(check_fits(&stocked, None)?);

        let changed = changes(self, &stocked);
        stocked.memo.outer = self.memo.outer.take();
        let bare = std::mem::replace(self, stocked);
        if let Some(outer) = &mut self.memo.outer {
            outer.replace(bare);
        }
        Ok(vec![Event { changed, ..event }])
    }
}

/// Stocking adds entries and features, and enrols the entries that were there in groups.
fn changes(old: &Site, new: &Site) -> Changes {
    let known = BTreeMap::from_iter(old.contents().map(|(_, content)| (content.id, content)));
    let entries = new.contents().map(|(_, content)| content);
    let entries: Vec<&Content> = entries.filter(|it| known.get(&it.id) != Some(it)).collect();
    let rooms = new.rooms.iter().zip(&old.rooms).filter(|(new, old)| new != old);
    let doors = new.doors.iter().zip(&old.doors).filter(|(new, old)| new != old);
    let members = entries.iter().flat_map(|content| content.members()).copied();
    let mut changed = Changes {
        rooms: rooms.map(|(room, _)| room.id).collect(),
        doors: doors.map(|(door, _)| door.id).collect(),
        contents: entries.iter().map(|content| content.id).collect(),
        members: members.filter(|member| member.0 > old.last_member).collect(),
        features: new.features[old.features.len()..].iter().map(|it| it.id).collect(),
    };
    changed.contents.sort();
    changed.members.sort();
    changed
}
