//! A site as node-link data.

use crate::base::{Cell, Result};
use crate::model::Site;
use crate::model::site::{Door, Level, Link, LinkKind, RoomId};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The patches of passage that have been met so far.
#[derive(Default)]
struct Corridors {
    /// Each one's level and number of cells.
    sizes: Vec<(u32, usize)>,
    places: BTreeMap<(u32, Cell), usize>,
}

impl Corridors {
    /// The place in `sizes` of the corridor that holds a cell.
    fn find(&mut self, level: &Level, cell: Cell) -> usize {
        if let Some(&place) = self.places.get(&(level.id, cell)) {
            return place;
        }
        let (place, before, mut waiting) = (self.sizes.len(), self.places.len(), vec![cell]);
        while let Some(cell) = waiting.pop() {
            if self.places.insert((level.id, cell), place).is_none() {
                waiting.extend(
                    cell.neighbours().into_iter().filter(|&it| level.tile(it).is_passage()),
                );
            }
        }
        self.sizes.push((level.id, self.places.len() - before));
        place
    }
}

fn corridor_id(place: usize) -> Value {
    format!("c{}", place + 1).into()
}

fn edge(ends: [Value; 2], kind: LinkKind, blocked: bool, door: Option<&Door>) -> Value {
    json!({
        "source": ends[0],
        "target": ends[1],
        "kind": kind,
        "blocked": blocked,
        "door": door.map(|door| door.id),
        "state": door.map(|door| door.state),
        "secret": door.map_or(kind == LinkKind::Secret, |door| door.secret),
    })
}

impl Site {
    /// The rooms and corridors of one level or of all as `nodes`, and the ways as `edges`.
    pub fn graph(&self, level: Option<u32>) -> Result<Map<String, Value>> {
        level.map(|id| self.find_level(id)).transpose()?;
        let is_shown = |room: RoomId| level.is_none_or(|id| self[room].level == id);
        let doors: BTreeMap<_, _> = self.doors.iter().map(|it| ((it.level, it.at), it)).collect();
        let door_at = |room: RoomId, cell: Cell| doors.get(&(self[room].level, cell)).copied();
        let (mut corridors, mut edges) = (Corridors::default(), Vec::new());
        // Many links may leave a room by one cell, and they make one edge.
        let mut mouths: BTreeMap<(RoomId, Cell, usize), Vec<&Link>> = BTreeMap::new();
        for link in self.links.iter().filter(|link| is_shown(link.from) && is_shown(link.to)) {
            let rooms = [link.from.0.into(), link.to.0.into()];
            let floor = self.level(self[link.from].level).filter(|_| !link.kind.is_vertical());
            let (Some(floor), Some(from), Some(to)) = (floor, link.from_at, link.to_at) else {
                edges.push(edge(rooms, link.kind, link.blocked, None));
                continue;
            };
            let is_gap = !from.neighbours().into_iter().any(|it| floor.tile(it).is_passage());
            if from == to && is_gap {
                edges.push(edge(rooms, link.kind, link.blocked, door_at(link.from, from)));
                continue;
            }
            for (room, cell) in [(link.from, from), (link.to, to)] {
                mouths.entry((room, cell, corridors.find(floor, cell))).or_default().push(link);
            }
        }
        for ((room, cell, place), links) in mouths {
            let door = door_at(room, cell);
            let kind = match door {
                Some(door) if door.secret => LinkKind::Secret,
                _ if links.iter().all(|link| link.kind == LinkKind::Window) => LinkKind::Window,
                _ => LinkKind::Passage,
            };
            let blocked = links.iter().all(|link| link.blocked);
            edges.push(edge([room.0.into(), corridor_id(place)], kind, blocked, door));
        }
        let rooms = self.rooms.iter().filter(|room| is_shown(room.id)).map(|room| {
            let (x, y) = room.at.map(|at| (at.x, at.y)).unzip();
            let entrance = self.entrances.iter().any(|way| way.room == room.id);
            json!({
                "id": room.id, "kind": "room", "level": room.level, "label": room.label,
                "name": room.name, "entrance": entrance, "x": x, "y": y,
            })
        });
        let passages = corridors.sizes.iter().enumerate().map(|(place, (level, cells))| {
            json!({ "id": corridor_id(place), "kind": "corridor", "level": level, "cells": cells })
        });
        Ok(Map::from_iter([
            ("directed".into(), false.into()),
            ("multigraph".into(), true.into()),
            ("graph".into(), json!({ "name": self.name })),
            ("nodes".into(), rooms.chain(passages).collect()),
            ("edges".into(), edges.into()),
        ]))
    }
}
