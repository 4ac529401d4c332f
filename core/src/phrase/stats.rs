//! Reads a stat line: "AC 6 [13], HD 1, hp 4, 3, Att spear 1d6, ML 8", "3 HD" or "F3, hp 17".

use super::Phrase;
use crate::kinds::{HitDice, Order};
use std::ops::Range;

/// The most tokens between one figure of a stat line and the next.
const MAX_GAP: usize = 16;
const MAX_HIT_POINTS: usize = 2_000;
const BOXES: &str = "☐ □ ❑ ○ ◯ ▢";

/// Each class, the letters that stand for it, and the words.
const CLASSES: [(&str, &str, &str); 7] = [
    ("fighter", "f ftr", "fighter fighters fighting-man warrior warriors knight paladin ranger"),
    ("cleric", "c cl clr", "cleric clerics priest priests priestess druid"),
    ("magic-user", "m mu wiz", "magic-user magic-users mage mages wizard wizards sorcerer witch"),
    ("thief", "t th", "thief thieves rogue rogues assassin"),
    ("elf", "e", "elf"),
    ("dwarf", "dw", "dwarf"),
    ("halfling", "h", "halfling"),
];

/// What a text or a key's columns say of a creature, over what the bestiary says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stats {
    pub hd: Option<HitDice>,
    /// One for each, or one for all.
    pub hp: Vec<u32>,
    pub ac: Option<Armour>,
    pub attacks: Option<String>,
    pub movement: Option<u32>,
    pub morale: Option<u32>,
    pub order: Option<Order>,
    pub intelligent: Option<bool>,
    /// A character's class and level.
    pub class: Option<(&'static str, u32)>,
    /// Whether there were figures, such as saves, that a creature has no place for.
    pub has_others: bool,
}

/// An armour class as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Armour(pub i32);

impl Armour {
    /// No descending armour class is worse than 9.
    pub fn is_ascending(self) -> bool {
        self.0 > 9
    }

    pub fn descending(self) -> i32 {
        if self.is_ascending() { 19 - self.0 } else { self.0 }
    }

    /// "7", "7 [12]" or "-1 (plate)".
    pub fn read(text: &str) -> Option<Self> {
        let phrase = Phrase::new(text);
        phrase.armour(phrase.past(0, "ac")).map(|(armour, _)| armour)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Ac,
    Hd,
    Hp,
    Attacks,
    Damage,
    Movement,
    Morale,
    Other,
}

impl Label {
    /// Whether it can only be part of a stat line.
    fn is_sure(self) -> bool {
        matches!(self, Self::Ac | Self::Hd | Self::Hp)
    }
}

/// The class that a word names.
pub(super) fn class_named(word: &str) -> Option<&'static str> {
    CLASSES.iter().find(|(.., words)| words.split(' ').any(|one| one == word)).map(|class| class.0)
}

impl Stats {
    /// The first stat line in a text.
    pub fn read(text: &str) -> Self {
        let phrase = Phrase::new(text);
        phrase.stats(0..phrase.len()).0
    }

    /// These figures, with the other's where these have none.
    pub fn or(self, other: &Self) -> Self {
        Self {
            hd: self.hd.or(other.hd),
            hp: if self.hp.is_empty() { other.hp.clone() } else { self.hp },
            ac: self.ac.or(other.ac),
            attacks: self.attacks.or_else(|| other.attacks.clone()),
            movement: self.movement.or(other.movement),
            morale: self.morale.or(other.morale),
            order: self.order.or(other.order),
            intelligent: self.intelligent.or(other.intelligent),
            class: self.class.or(other.class),
            has_others: self.has_others || other.has_others,
        }
    }

    /// How many of armour class, hit dice, hit points and level it gives.
    pub(super) fn weight(&self) -> usize {
        let given =
            [self.ac.is_some(), self.hd.is_some(), !self.hp.is_empty(), self.class.is_some()];
        given.into_iter().filter(|&given| given).count()
    }
}

impl Phrase<'_> {
    /// The label at a token, and the place of its value.
    fn label(&self, at: usize) -> Option<(Label, usize)> {
        let (label, length) = match (self.text(at), self.text(at + 1)) {
            ("armour" | "armor", "class") => (Label::Ac, 2),
            ("hit", "dice" | "die") => (Label::Hd, 2),
            ("hit", "points") => (Label::Hp, 2),
            ("#" | "no", "at" | "att" | "attacks") => (Label::Attacks, 2),
            ("thac", "0") => (Label::Other, 2),
            ("ac" | "aac", _) => (Label::Ac, 1),
            ("hd", _) => (Label::Hd, 1),
            ("hp" | "hps", _) => (Label::Hp, 1),
            ("att" | "atk" | "attack" | "attacks", _) => (Label::Attacks, 1),
            ("dam" | "dmg" | "damage" | "d", _) => (Label::Damage, 1),
            ("mv" | "move" | "movement" | "spd" | "speed", _) => (Label::Movement, 1),
            ("ml" | "morale", _) => (Label::Morale, 1),
            ("sv" | "save" | "saves" | "al" | "xp" | "cr" | "init" | "thaco", _) => {
                (Label::Other, 1)
            }
            _ => return None,
        };
        Some((label, self.past(at + length, ": =")))
    }

    /// Whether a stat line could start at a token.
    pub(super) fn starts_stats(&self, at: usize) -> bool {
        let has_figure = |value: usize| self.is_number(self.past(value, "-"));
        let before = self.label(at).is_some_and(|(label, value)| {
            has_figure(value) && (label.is_sure() || self.is(at, "mv ml"))
        });
        before || self.label_after(at).is_some() || self.class(at).is_some()
    }

    /// The label of a figure that comes first, as in "3+1 HD" or "17 hp", and the place after it.
    fn label_after(&self, at: usize) -> Option<(Label, usize)> {
        let end = self.is_number(at).then(|| self.hit_dice(at).map_or(at + 1, |(_, end)| end))?;
        self.label(end).filter(|(label, _)| label.is_sure())
    }

    /// "F3", "fighter 3", "level 3 fighter" or "3rd-level fighter", and the place after it.
    pub(super) fn class(&self, at: usize) -> Option<((&'static str, u32), usize)> {
        let level = |at: usize| self.small(at).filter(|level| (1..=36).contains(level));
        let lettered = CLASSES.iter().find(|(_, letters, _)| self.is(at, letters));
        let lettered = lettered.filter(|_| self.is_capital(at) && self.touches(at + 1));
        if let Some(class) = lettered.map(|class| class.0).or(class_named(self.text(at))) {
            let place = self.past(at + 1, "level lvl");
            return Some(((class, level(place).filter(|_| !self.is_word(place + 1))?), place + 1));
        }
        let (level, end) = match self.is(at, "level lvl") {
            true => (level(at + 1)?, at + 2),
            false if self.text(at + 1).ends_with("-level") => (level(at)?, at + 2),
            false => (level(at).filter(|_| self.is(at + 2, "level lvl"))?, at + 3),
        };
        Some(((class_named(self.text(end))?, level), end + 1))
    }

    fn small(&self, at: usize) -> Option<u32> {
        self.text(at).parse().ok().filter(|&number| number <= 100_000)
    }

    fn armour(&self, at: usize) -> Option<(Armour, usize)> {
        let digits = self.past(at, "-");
        let number = self.small(digits).filter(|&number| number < 60)? as i32;
        let armour = Armour(if digits > at { -number } else { number });
        // Of "13 [6]" and "6/13", the descending one is taken.
        let other = self.small(digits + 2).filter(|_| self.is(digits + 1, "[ ( /"));
        Some(match other.map(|other| Armour(other as i32)) {
            Some(other) if armour.is_ascending() && !other.is_ascending() => (other, digits + 3),
            Some(_) => (armour, digits + 3),
            None => (armour, digits + 1),
        })
    }

    fn hit_dice(&self, at: usize) -> Option<(HitDice, usize)> {
        let is_fraction = self.is(at, "1") && self.is(at + 1, "/") && self.is(at + 2, "2 4 8");
        let (dice, mut end) = match self.text(at) {
            _ if is_fraction => ("1/2", self.past(at + 3, "d8")),
            "d4" | "1d4" => ("1/2", at + 1),
            typed => {
                (typed.split('d').next().filter(|dice| !dice.is_empty()).unwrap_or("1"), at + 1)
            }
        };
        let mut typed = Some(dice).filter(|_| self.is_number(at))?.to_string();
        if self.is(end, "+ -") && self.small(end + 1).is_some() {
            typed.extend([self.text(end), self.text(end + 1)]);
            end += 2;
        }
        while self.is(end, "*") {
            typed.push('*');
            end += 1;
        }
        Some((typed.parse().ok()?, end))
    }

    /// "6, 5, 4", which ends before a number that counts something else, as in "15, 2 claws".
    fn hit_points(&self, at: usize) -> Option<(Vec<u32>, usize)> {
        let (mut points, mut end) = (vec![self.small(at)?], at + 1);
        while points.len() < MAX_HIT_POINTS {
            let boxes = (end..).take_while(|&at| self.is(at, BOXES)).count();
            let next = self.past(self.past(end + boxes, ", / &"), "and");
            let is_last_word = self.is(next + 1, "each and") || self.starts_stats(next + 1);
            let counts_other = self.is_word(next + 1) && !is_last_word;
            let Some(number) = self.small(next).filter(|_| !counts_other) else {
                return Some((points, self.past(end + boxes, "each ea")));
            };
            points.push(number);
            end = next + 1;
        }
        Some((points, end))
    }

    /// Where a value in words ends: at the next label, or with its sentence or bracket.
    fn words_end(&self, start: usize, limit: usize) -> usize {
        let ends = |&at: &usize| {
            self.is(at, ";")
                || self.is_stop(at)
                || self.depth(at) < self.depth(start.wrapping_sub(1))
                || (self.depth(at) == self.depth(start) && self.label(at).is_some() && at > start)
                || (self.is(at, ",")
                    && self.depth(at) == self.depth(start)
                    && !self.is_number(at + 1))
        };
        let limit = limit.min(start + 2 * MAX_GAP).max(start);
        let end = (start..limit).find(ends).unwrap_or(limit);
        end - usize::from(end > start && self.follows(end, ","))
    }

    /// Reads the stat line that starts in a range, and gives the tokens that it used. The line ends
    /// at a long gap, or where a figure comes again, since that one is another creature's.
    pub(super) fn stats(&self, range: Range<usize>) -> (Stats, Vec<Range<usize>>) {
        let (mut stats, mut used, mut seen) =
            (Stats::default(), Vec::<Range<usize>>::new(), Vec::new());
        let mut at = range.start;
        while at < range.end && used.last().is_none_or(|last| at - last.end <= MAX_GAP) {
            let labelled = self.label(at).map(|(label, value)| (label, value, 0));
            let labelled = labelled.or(self.label_after(at).map(|(label, end)| (label, at, end)));
            let end = match (labelled, self.class(at)) {
                (Some((label, ..)), _) if label.is_sure() && seen.contains(&label) => break,
                (Some((label, value, label_end)), _) => {
                    let is_in_line = !seen.is_empty() || self.starts_stats(at);
                    let end =
                        is_in_line.then(|| self.figure_of(label, value, range.end, &mut stats));
                    end.flatten().inspect(|_| seen.push(label)).map(|end| end.max(label_end))
                }
                (_, Some((class, end))) => {
                    // After hit dice, "F2" is what it saves as.
                    stats.class = stats.class.or(Some(class).filter(|_| stats.hd.is_none()));
                    Some(end)
                }
                _ if self.is(at, ":") && !used.is_empty() => break,
                _ => None,
            };
            used.extend(end.map(|end| at..end));
            at = end.unwrap_or(at).max(at + 1);
        }
        // Where armour class ascends, speed is by the round, which is a third of that by the turn.
        if stats.ac.is_some_and(Armour::is_ascending) {
            stats.movement = stats.movement.map(|feet| if feet <= 60 { 3 * feet } else { feet });
        }
        (stats, used)
    }

    /// Reads one value into the figures, and gives the place after it.
    fn figure_of(&self, label: Label, at: usize, limit: usize, stats: &mut Stats) -> Option<usize> {
        let words = at..self.words_end(at, limit);
        let has_number = words.clone().any(|at| self.is_number(at));
        let text = crate::base::english::single_spaced(self.typed(words.clone()));
        match label {
            Label::Ac => {
                let (armour, end) = self.armour(at)?;
                stats.ac = Some(armour);
                Some(end)
            }
            Label::Hd => {
                let (dice, end) = self.hit_dice(at)?;
                stats.hd = Some(dice);
                Some(end)
            }
            Label::Hp => {
                let (points, end) = self.hit_points(at)?;
                stats.hp = points;
                Some(end)
            }
            Label::Attacks | Label::Damage if has_number && text.len() <= 200 => {
                let earlier = stats.attacks.take().filter(|earlier| earlier.len() <= 200);
                stats.attacks = Some(earlier.map_or(text.clone(), |it| format!("{it}, {text}")));
                Some(words.end)
            }
            Label::Movement => {
                stats.movement = Some(self.small(at)?);
                Some(words.end)
            }
            Label::Morale if !self.is(at, "+ -") => {
                stats.morale = Some(self.small(at).filter(|morale| (2..=12).contains(morale))?);
                Some(at + 1)
            }
            Label::Morale | Label::Other if !words.is_empty() && words.len() <= MAX_GAP => {
                stats.has_others |= has_number;
                Some(words.end)
            }
            _ => None,
        }
    }
}
