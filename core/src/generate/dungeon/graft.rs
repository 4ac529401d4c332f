//! Copies a prefab's rooms into a site, with all that they hold, under the site's own ids.

use super::dig::{Annex, Floor, Pose};
use crate::base::Tile;
use crate::import::Prefab;
use crate::kinds::Symbol;
use crate::model::Site;
use crate::model::site::{
    Content, ContentId, ContentKind, Door, DoorId, Entrance, Feature, FeatureId, LinkKind,
    Material, Room, RoomId, Working,
};

struct Graft<'p> {
    prefab: &'p Prefab,
    /// Its number among the dungeon's prefabs, from 1.
    number: usize,
    level: u32,
    pose: Pose,
    /// The last id of each sort that the site had given out.
    rooms: u32,
    doors: u32,
    contents: u32,
    /// The prefab's own kinds whose ids mean something else in the site.
    renamed: Vec<&'p str>,
}

/// The prefab's rooms follow those that the site has so far. They are pinned, since they are not
/// the dice's to change.
pub(super) fn graft(site: &mut Site, floor: &Floor, annex: &Annex, prefab: &Prefab) {
    let own = &prefab.site;
    let renamed = own.creatures.iter().filter(|&(id, creature)| {
        let known = site.creatures.get(id).or_else(|| site.tables.creatures.get(id));
        known.is_some_and(|known| known != creature)
    });
    let graft = Graft {
        prefab,
        number: annex.prefab + 1,
        level: floor.level,
        pose: annex.pose,
        rooms: site.rooms.len() as u32,
        doors: site.doors.len() as u32,
        contents: site.last_content,
        renamed: renamed.map(|(id, _)| id.as_str()).collect(),
    };
    own.creatures.iter().for_each(|(id, creature)| site.know(&graft.creature(id), creature));
    site.rooms.extend(own.rooms.iter().map(|room| graft.room(room)));
    site.last_content += own.last_content;
    site.doors.extend(own.doors.iter().map(|door| graft.door(door)));
    site.workings.extend(own.workings.iter().map(|working| graft.working(working)));
    site.assumptions.extend(own.assumptions.iter().map(|it| format!("{}: {it}", prefab.name)));
    graft.add_ways(site);
    graft.add_features(site);
    graft.join(site, floor, annex);
}

impl Graft<'_> {
    fn room_id(&self, id: RoomId) -> RoomId {
        RoomId(self.rooms + id.0)
    }

    fn door_id(&self, id: DoorId) -> DoorId {
        DoorId(self.doors + id.0)
    }

    fn content_id(&self, id: ContentId) -> ContentId {
        ContentId(self.contents + id.0)
    }

    fn creature(&self, id: &str) -> String {
        if self.renamed.contains(&id) { format!("{id}.prefab_{}", self.number) } else { id.into() }
    }

    fn room(&self, room: &Room) -> Room {
        let id = self.room_id(room.id);
        Room {
            id,
            label: id.to_string(),
            level: self.level,
            at: room.at.map(|at| self.pose.cell(at)),
            bounds: room.bounds.map(|bounds| self.pose.rect(bounds)),
            pinned: true,
            contents: room.contents.iter().map(|content| self.content(content)).collect(),
            ..room.clone()
        }
    }

    fn content(&self, content: &Content) -> Content {
        let mut content = Content { id: self.content_id(content.id), ..content.clone() };
        content.cells.iter_mut().for_each(|cell| *cell = self.pose.cell(*cell));
        match &mut content.kind {
            ContentKind::Key(door) => *door = self.door_id(*door),
            ContentKind::Monster(group) => {
                group.creature = self.creature(&group.creature);
                group.members.clear();
            }
            _ => {}
        }
        content
    }

    fn door(&self, door: &Door) -> Door {
        Door {
            id: self.door_id(door.id),
            level: self.level,
            at: self.pose.cell(door.at),
            room: self.room_id(door.room),
            side: self.pose.side(door.side),
            bar_side: door.bar_side.map(|side| self.pose.side(side)),
            key: door.key.map(|key| self.content_id(key)),
            key_room: door.key_room.map(|room| self.room_id(room)),
            ..door.clone()
        }
    }

    fn working(&self, working: &Working) -> Working {
        Working {
            room: self.room_id(working.room),
            to_room: working.to_room.map(|room| self.room_id(room)),
            door: working.door.map(|door| self.door_id(door)),
            content: working.content.map(|content| self.content_id(content)),
            creature: working.creature.as_deref().map(|id| self.creature(id)),
            ..working.clone()
        }
    }

    fn add_ways(&self, site: &mut Site) {
        for link in &self.prefab.site.links {
            let [from, to] = [(link.from, link.from_at), (link.to, link.to_at)]
                .map(|(room, at)| (self.room_id(room), at.map(|at| self.pose.cell(at))));
            site.add_link(link.kind, from, to);
        }
        site.entrances.extend(self.prefab.site.entrances.iter().map(|entrance| Entrance {
            room: self.room_id(entrance.room),
            at: entrance.at.map(|at| self.pose.cell(at)),
            ..entrance.clone()
        }));
    }

    fn add_features(&self, site: &mut Site) {
        for feature in &self.prefab.site.features {
            let mut cells = Vec::from_iter(feature.cells.iter().map(|&cell| self.pose.cell(cell)));
            // A cliff's drop is to the right of the way that its cells run.
            if self.pose.mirrored && feature.kind == Symbol::Cliff {
                cells.reverse();
            }
            site.last_feature += 1;
            site.features.push(Feature {
                id: FeatureId(site.last_feature),
                level: self.level,
                cells,
                facing: feature.facing.map(|side| self.pose.side(side)),
                content: feature.content.map(|content| self.content_id(content)),
                ..*feature
            });
        }
    }

    fn join(&self, site: &mut Site, floor: &Floor, &Annex { way, host, .. }: &Annex) {
        let (room, at) = (self.room_id(way.room), self.pose.cell(way.at));
        let secret = way.tile == Tile::SecretDoor;
        let kind = if secret { LinkKind::Secret } else { LinkKind::Passage };
        site.add_link(kind, (floor.id(host.room), Some(host.at)), (room, Some(at)));
        if way.tile != Tile::Passage {
            let id = DoorId(site.doors.len() as u32 + 1);
            let material = if secret { Material::Stone } else { Material::HeavyWood };
            let door = Door::new(id, self.level, at, room, self.pose.side(way.side));
            site.doors.push(Door { secret, material, ..door });
        }
    }
}
