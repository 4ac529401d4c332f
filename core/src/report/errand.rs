//! A mine's or cavern's hook, and how it stands now.

use super::overview::Section;
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Cause, Content, ContentId, Downfall, Errand, ErrandKind, Room};

pub(super) fn hook(site: &Site) -> Option<Section> {
    let errand = site.errand.as_ref()?;
    let items = [standing(site, errand), site.downfall.and_then(|it| evidence(site, it))];
    Some(Section::new("Hook", errand.text.as_str(), items.into_iter().flatten().collect()))
}

/// The dead may keep the id that they had in life.
fn find(site: &Site, id: ContentId) -> Option<(&Room, &Content)> {
    site.contents().find(|(_, content)| content.id == id && content.category() != Category::Corpse)
}

fn standing(site: &Site, errand: &Errand) -> Option<String> {
    let id = errand.content?;
    let Some((room, content)) = find(site, id) else {
        let is_carried = site.carried.iter().any(|content| content.id == id);
        return Some(
            match errand.kind {
                _ if is_carried => "The party has what the patron wants.",
                ErrandKind::Rescue => "The miner is dead or gone.",
                ErrandKind::Bounty => "The quarry is dead or gone.",
                _ => "What the patron wants is no longer there.",
            }
            .into(),
        );
    };
    Some(match errand.kind {
        ErrandKind::Passage => format!("The other opening is in room {}.", room.label),
        _ => format!("The patron is after {}, in room {}.", site.summary(content), room.label),
    })
}

fn evidence(site: &Site, downfall: Downfall) -> Option<String> {
    let (room, content) = find(site, downfall.content)?;
    let what = match downfall.cause {
        _ if content.is_sprung() => return None,
        Cause::Beast | Cause::Madness => site.summary(content),
        Cause::Blackdamp => "deadly air".into(),
        Cause::Collapse => "a passage ready to cave in".into(),
        Cause::Fall => "a floor ready to give way".into(),
        Cause::WorkedOut => "a face that was picked clean".into(),
    };
    Some(format!("Room {} shows why the mine closed: {what}.", room.label))
}
