//! Turns what a text says of a group into a creature with statistics.

use super::stats::class_named;
use super::{Band, Names, Stats};
use crate::base::english;
use crate::base::error::quoted;
use crate::kinds::creature::creature_id;
use crate::kinds::{Creature, HitDice, Intelligence, Order};

/// The creature that a group is of.
pub(crate) struct Kind {
    pub id: String,
    pub creature: Creature,
    /// Whether it is in no bestiary, so that later rows may name it without its figures.
    pub is_new: bool,
    /// What was assumed, as clauses.
    pub notes: Vec<String>,
}

impl Band {
    /// None if it names no known creature and gives no figures to make one from.
    pub fn kind(&self, names: &Names) -> Option<Kind> {
        let exact = names.find(&self.noun);
        let known = exact.or(self.creature.as_deref());
        let level = self.stats.class.map(|(_, level)| HitDice { dice: level, bonus: 0, stars: 0 });
        let stats = Stats { hd: self.stats.hd.or(level), ..self.stats.clone() };
        let mut kind = match known {
            Some(id) if exact.is_some() || stats.hd.is_none() => {
                let creature = names.creature(id).clone();
                let (noun, name) = (quoted(&self.noun), quoted(&creature.name));
                let note = exact.is_none().then(|| format!("{noun} was read as {name}"));
                Kind { id: id.into(), creature, is_new: false, notes: Vec::from_iter(note) }
            }
            _ => self.new_kind(known.map(|id| names.creature(id)), &stats)?,
        };
        kind.vary(&stats);
        let is_character = stats.class.is_some() || class_named(&kind.creature.name).is_some();
        if let Some(name) = self.name.as_ref().filter(|_| is_character || kind.is_new) {
            kind.id = format!("{}.{}", kind.id, creature_id(name));
            (kind.creature.sterile, kind.creature.local, kind.is_new) = (true, true, false);
        }
        if stats.ac.is_some_and(|ac| ac.is_ascending()) {
            kind.notes.push("an armour class above 9 was taken as ascending".into());
        }
        if stats.has_others {
            kind.notes.push("figures such as saves and experience are kept only as text".into());
        }
        Some(kind)
    }

    /// The group in a sentence, given its words for so many of its kind. None if it says no more.
    pub fn sentence(&self, group: &str, creature: &Creature) -> Option<String> {
        let is_in_name = creature_id(&creature.name).contains(&creature_id(&self.epithet));
        let epithet = if is_in_name { String::new() } else { format!(" ({})", self.epithet) };
        let stop = if self.remark.ends_with(['.', '!', '?', '"', '”']) { "" } else { "." };
        (!is_in_name || !self.remark.is_empty())
            .then(|| [group, &epithet, &self.remark, stop].concat())
    }

    /// A kind that is in no bestiary. "Plague zombies" start from the zombie.
    fn new_kind(&self, like: Option<&Creature>, stats: &Stats) -> Option<Kind> {
        // A hit die averages four and a half points.
        let by_points = stats.hp.iter().max().map(|hp| (2 * hp + 4) / 9);
        let by_points =
            by_points.map(|dice| HitDice { dice: dice.min(HitDice::MAX), bonus: 0, stars: 0 });
        let hd = stats.hd.or(by_points).filter(|_| !creature_id(&self.noun).is_empty())?;
        let name = self.singular(like);
        let is_character = stats.class.is_some() || class_named(&name).is_some();
        let order = stats.order.or(is_character.then_some(Order::Man));
        let is_folk = matches!(order, Some(Order::Humanoid | Order::Man));
        let mut creature = match like {
            Some(like) => {
                Creature { name: name.clone(), hd, hp: None, local: true, ..like.clone() }
            }
            None => Creature::improvised(&name, hd, order, stats.intelligent.unwrap_or(is_folk)),
        };
        let is_irregular =
            self.is_many() && !english::plural(&name).eq_ignore_ascii_case(&self.noun);
        creature.plural =
            (is_irregular && !name.eq_ignore_ascii_case(&self.noun)).then(|| self.noun.clone());
        // "Grik the chief" is one of a kind.
        creature.sterile |= english::indefinite(&name) == name;
        let guesses = [
            stats.hd.is_none().then(|| format!("{hd} hit dice")),
            stats.ac.is_none().then(|| format!("armour class {}", creature.ac)),
            stats.morale.is_none().then(|| format!("morale {}", creature.morale)),
            order.is_none().then(|| format!("the order {}", creature.order)),
            (stats.intelligent.is_none() && !is_character)
                .then(|| format!("the wits of {}", if is_folk { "a person" } else { "an animal" })),
        ];
        let given = match like {
            Some(like) => format!("the other figures of {}", like.group(1)),
            None => english::list(guesses.into_iter().flatten()),
        };
        let shown = quoted(self.name.as_ref().unwrap_or(&name));
        let note = format!("{shown} is not in the bestiary, so it was given {given}");
        let notes = Vec::from_iter((!given.is_empty()).then_some(note));
        let mut kind = Kind { id: creature_id(&name), creature, is_new: true, notes };
        // Its own figures make no variety of it.
        let id = kind.id.clone();
        kind.vary(stats);
        Some(Kind { id, ..kind })
    }

    fn is_many(&self) -> bool {
        self.count.as_ref().map_or(self.stats.hp.len() > 1, |count| !count.is_one())
    }

    /// The bestiary knows that "plague zombies" are not "plague zombys".
    fn singular(&self, like: Option<&Creature>) -> String {
        let is_common =
            like.is_some() || self.is_many() || class_named(&self.noun.to_lowercase()).is_some();
        let noun = if is_common { self.noun.to_lowercase() } else { self.noun.clone() };
        let by_bestiary = like
            .and_then(|like| Some([noun.strip_suffix(&like.plural_name())?, &like.name].concat()));
        match by_bestiary {
            Some(name) => name,
            None if noun == "thieves" => "thief".into(),
            None if self.is_many() => english::singular(&noun),
            None => noun,
        }
    }
}

impl Kind {
    /// Changing a known kind makes a variety of it, whose id says how it differs.
    fn vary(&mut self, stats: &Stats) {
        let (creature, mut changes) = (&mut self.creature, Vec::new());
        // Many keys leave out the asterisks.
        let usual = [creature.hd, HitDice { stars: 0, ..creature.hd }];
        if let Some(hd) = stats.hd.filter(|hd| !usual.contains(hd)) {
            (creature.hd, creature.hp) = (hd, None);
            changes.push(format!("hd_{hd}"));
        }
        if let Some(order) = stats.order.filter(|&order| order != creature.order) {
            creature.order = order;
            changes.push(order.to_string());
        }
        let thinks = creature.intelligence == Intelligence::Intelligent;
        if stats.intelligent == Some(!thinks) {
            creature.intelligence =
                if thinks { Intelligence::Animal } else { Intelligence::Intelligent };
            changes.push(format!("wits_{}", creature.intelligence));
        }
        if let Some(ac) = stats.ac.map(|ac| ac.descending()).filter(|&ac| ac != creature.ac) {
            creature.ac = ac;
            changes.push(format!("ac_{ac}"));
        }
        if let Some(feet) = stats.movement.filter(|&feet| feet != creature.movement) {
            creature.movement = feet;
            changes.push(format!("mv_{feet}"));
        }
        if let Some(morale) = stats.morale.filter(|&morale| morale != creature.morale) {
            creature.morale = morale;
            changes.push(format!("ml_{morale}"));
        }
        if let Some(attacks) = stats.attacks.clone().filter(|attacks| *attacks != creature.attacks)
        {
            changes.push(creature_id(&attacks).chars().take(60).collect());
            creature.attacks = attacks;
        }
        creature.local |= !changes.is_empty();
        self.id.extend(changes.iter().flat_map(|change| [".", change]));
    }
}
