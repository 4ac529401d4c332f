//! Words an entry from its facts.
use crate::base::english;
use crate::kinds::Category;
use crate::model::Site;
use crate::model::site::{Content, Item, Origin, Role, RoomId, Special};

fn standing(monsters: &Content) -> String {
    let subject = match monsters.name() {
        _ if monsters.size() == 1 => "It",
        Some(name) => name,
        None => "One",
    };
    match (monsters.role(), monsters.name()) {
        (Some(Role::Shaman), _) => format!(" {subject} is a shaman."),
        (Some(Role::Leader), _) if monsters.size() > 1 => format!(" {subject} is their leader."),
        (None, Some(name)) if monsters.size() > 1 => format!(" One is {name}."),
        _ => String::new(),
    }
}

fn provenance(monsters: &Content) -> &'static str {
    let [one, many] = match monsters.origin {
        Some(Origin::Moved) => {
            [" It came here from another room.", " They have spread here from another room."]
        }
        Some(Origin::Vermin) => [
            " It crept in while the room stood empty.",
            " They crept in while the room stood empty.",
        ],
        Some(Origin::Wildlife) => [" It has made its den here.", " They have made their den here."],
        Some(Origin::Immigrant) => [
            " It came from outside, and means to stay.",
            " They came from outside, and mean to stay.",
        ],
        Some(Origin::Spawned) => {
            [" It rose from the dead of this place.", " They rose from the dead of this place."]
        }
        _ => ["", ""],
    };
    if monsters.size() == 1 { one } else { many }
}

fn digging(treasure: &Content) -> String {
    let time = treasure.dig_turns.map(|turns| english::counted(turns, "turn"));
    time.map(|time| format!(" Digging it out takes {time}.")).unwrap_or_default()
}

/// "120 gp, three garnets and a silver comb".
pub(crate) fn items_in_words(items: &[Item]) -> String {
    let mut kinds: Vec<(&Item, i64)> = Vec::new();
    for item in items {
        match kinds.iter_mut().find(|(first, _)| first.name == item.name) {
            Some((_, count)) => *count += i64::from(item.count),
            None => kinds.push((item, item.count.into())),
        }
    }
    english::list(kinds.into_iter().map(|(item, count)| match item.coin {
        Some(coin) => format!("{} {coin}", english::thousands(count)),
        None => english::some(count, &item.name, &english::plural(&item.name)),
    }))
}

impl Site {
    /// An entry in a few words, such as "six goblins".
    pub(crate) fn summary(&self, content: &Content) -> String {
        let group = self.kind_of(content).map(|creature| creature.group(content.size()));
        match (content.category(), content.name()) {
            (Category::Monster, Some(name)) if content.size() == 1 => {
                format!("{name}, {}", group.unwrap_or_default())
            }
            (Category::Monster, _) => group.unwrap_or_default(),
            (Category::Corpse, Some(name)) => format!("the body of {name}"),
            (Category::Corpse, None) => {
                let bodies = if content.size() == 1 { "the body" } else { "the bodies" };
                format!(
                    "{bodies} of {}",
                    group.unwrap_or_else(|| english::some(content.size(), "stranger", "strangers"))
                )
            }
            (Category::Treasure, _) if !content.items().is_empty() => {
                items_in_words(content.items())
            }
            _ => match (content.special(), content.opens().and_then(|id| self.door(id))) {
                (Some(special), _) if special.name.starts_with(char::is_uppercase) => {
                    special.name.clone()
                }
                (Some(special), _) => english::indefinite(&special.name),
                (_, Some(door)) => {
                    format!("the key to the {} door of room {}", door.side, self[door.room].label)
                }
                _ => english::indefinite(content.category().name()),
            },
        }
    }

    /// One creature of a group, such as "a goblin" or its own name.
    pub(crate) fn one_of(&self, group: &Content, index: usize) -> String {
        match group.name().filter(|_| index == 0) {
            Some(name) => name.into(),
            None => self.kind_of(group).map(|creature| creature.group(1)).unwrap_or_default(),
        }
    }

    /// Whose bodies some monsters rose from, if those had names.
    fn lineage(&self, content: &Content) -> Option<String> {
        let monsters = content.monsters().filter(|it| !it.risen_from.is_empty())?;
        let (names, is_one) = (english::list(&monsters.risen_from), content.size() == 1);
        let (body, face) =
            if monsters.risen_from.len() == 1 { ("body", "face") } else { ("bodies", "faces") };
        let (they, have) = if is_one { ("It", "has") } else { ("They", "have") };
        Some(match self.kind_of(content)?.order {
            _ if monsters.is_revenant() => " It remembers who left it unburied.".into(),
            crate::kinds::Order::Humanoid => {
                format!(" {they} rose from the {body} of {names}, and {have} the same {face}.")
            }
            _ => format!(" {they} rose from the {body} of {names}."),
        })
    }

    /// Writes an entry's text afresh, once play has made its rolled description untrue.
    pub(crate) fn retell(&mut self, room: RoomId, place: usize) {
        let content = &self[room].contents[place];
        let mut text = self.plain_text(content);
        if let Some(seat) = content.holder.and_then(|holder| self[room].seat(holder)) {
            let holder = self.one_of(&self[room].contents[seat.place], seat.index);
            text = format!("{text} {} carries it.", english::capitalised(&holder));
        }
        self[room].contents[place].text = text;
    }

    /// An entry's sentences, made from its facts alone.
    pub(crate) fn plain_text(&self, content: &Content) -> String {
        let what = english::capitalised(&self.summary(content));
        match content.category() {
            Category::Monster => {
                let past = self.lineage(content).unwrap_or_else(|| provenance(content).into());
                [what, ".".into(), standing(content), past].concat()
            }
            Category::Corpse => format!("{what}.{}", fate(content)),
            Category::Special => content.special().map(Special::text).unwrap_or_default(),
            _ => match content
                .value_cp()
                .filter(|_| content.items().iter().any(|item| item.coin.is_none()))
            {
                Some(value) => {
                    format!("{what}. Worth {}.{}", self.currency().price(value), digging(content))
                }
                None => format!("{what}.{}", digging(content)),
            },
        }
    }
}

fn fate(corpses: &Content) -> String {
    match corpses.rising() {
        Some(rising) => format!(
            " Something will rise from the flesh on {}.",
            crate::base::time::moment(rising.at)
        ),
        None if corpses.is_checked() => " Nothing will rise.".into(),
        None => String::new(),
    }
}
