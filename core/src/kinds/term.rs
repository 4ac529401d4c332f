//! Saves, checks and bonuses: the facts that each game words in its own way.
//!
//! A table writes one as its Basic and Expert phrase in braces, as in `{save against poison}`. A
//! record's text has that phrase, and its `terms` have the fact. To word the record for another
//! game, each fact's phrase gives way to that game's.

use super::system::{System, feet_a_round};
use crate::base::english;
use crate::base::writing::is_default;
use serde::{Deserialize, Serialize};

/// A save, check or bonus that a record's text states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Term {
    /// What it is.
    pub kind: TermKind,
    /// What a save is made against.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against: Option<Peril>,
    /// The ability that a check tests.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
    /// The bonus to a save, how much better armour is, or a speed in feet a turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub amount: i16,
    /// The d20 difficulty class of a save or check, with any bonus counted in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dc: Option<u32>,
}

named_enum! {
    /// What a term is.
    pub enum TermKind {
        /// A saving throw.
        Save = "save",
        /// A roll against an ability.
        Check = "check",
        /// A change to armour class.
        Armour = "armour",
        /// A speed of flying, swimming or the like.
        Speed = "speed",
        /// Fine workmanship, short of magic.
        Quality = "quality",
    }
}

named_enum! {
    /// What a save is made against.
    pub enum Peril {
        /// Poison and disease.
        Poison = "poison",
        /// What kills outright.
        Death = "death",
        /// Wands, and whatever else is dodged.
        Wands = "wands",
        /// Being held fast.
        Paralysis = "paralysis",
        /// Turning to stone.
        Petrification = "petrification",
        /// Breath, and other blasts.
        Breath = "breath",
        /// Spells, and whatever else works on the mind.
        Spells = "spells",
    }
}

named_enum! {
    /// One of a character's six abilities.
    pub enum Ability {
        /// Strength.
        Strength = "strength",
        /// Dexterity.
        Dexterity = "dexterity",
        /// Constitution.
        Constitution = "constitution",
        /// Intelligence.
        Intelligence = "intelligence",
        /// Wisdom.
        Wisdom = "wisdom",
        /// Charisma.
        Charisma = "charisma",
    }
}

/// How the terms are written, for an error to show.
pub(crate) const FORMS: &str = "{save against poison}, {a save against breath at +2}, {a Strength check}, {an AC 2 better}, {at 240'} or {finely made}; a save is against poison, death, wands, paralysis, petrification, breath or spells";

fn named<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.to_lowercase().into()).ok()
}

impl Term {
    fn new(kind: TermKind, amount: i16) -> Self {
        Self { kind, against: None, ability: None, amount, dc: None }
    }

    /// Reads what a table has between braces, which must be exactly a phrase of the term's.
    pub(crate) fn parse(phrase: &str) -> Option<Self> {
        let lowered = phrase.to_lowercase();
        let words: Vec<&str> = lowered.split(' ').collect();
        let save = |against: &str, bonus: &str| {
            Some(Self {
                against: Some(named(against)?),
                ..Self::new(TermKind::Save, bonus.parse().ok()?)
            })
        };
        let term =
            match *words.strip_prefix(&["a"]).or(words.strip_prefix(&["an"])).unwrap_or(&words) {
                ["save", "against", against] => save(against, "0")?,
                ["save", "against", against, "at", bonus] => save(against, bonus)?,
                [ability, "check"] => {
                    Self { ability: Some(named(ability)?), ..Self::new(TermKind::Check, 0) }
                }
                ["ac", amount, "better"] => Self::new(TermKind::Armour, amount.parse().ok()?),
                ["ac", amount, "worse"] => {
                    Self::new(TermKind::Armour, amount.parse::<i16>().ok()?.checked_neg()?)
                }
                ["at", feet] => Self::new(TermKind::Speed, feet.strip_suffix('\'')?.parse().ok()?),
                ["finely", "made"] => Self::new(TermKind::Quality, 0),
                _ => return None,
            };
        let is_written = |own: &String| own == phrase || english::capitalised(own) == phrase;
        term.phrases(System::Bx).iter().any(is_written).then_some(term)
    }

    /// The term as it stands on a dungeon level, which sets how hard a roll is.
    pub(crate) fn on_level(self, level: u32) -> Self {
        let is_rolled = matches!(self.kind, TermKind::Save | TermKind::Check);
        let dc = level.saturating_add(10).saturating_add_signed(-i32::from(self.amount)).max(2);
        Self { dc: is_rolled.then_some(dc), ..self }
    }

    /// Its words in one game. A save has two: the noun, and then the verb.
    fn phrases(self, system: System) -> Vec<String> {
        let (amount, dc) = (self.amount, system.dc(self.dc.unwrap_or(10)));
        let ability = english::capitalised(self.ability.unwrap_or(Ability::Strength).name());
        let against = self.against.unwrap_or(Peril::Death);
        let phrase = match (self.kind, system) {
            (TermKind::Save, System::Bx) => {
                let bonus = if amount == 0 { String::new() } else { format!(" at {amount:+}") };
                let verb = format!("save against {against}{bonus}");
                return vec![format!("a {verb}"), verb];
            }
            (TermKind::Save, _) => {
                let noun = format!("a DC {dc} {} save", against.resisted_by(system));
                return vec![noun.clone(), format!("make {noun}")];
            }
            (TermKind::Check, System::Bx) => english::indefinite(&ability) + " check",
            (TermKind::Check, _) => format!("a DC {dc} {ability} check"),
            (TermKind::Armour, System::Bx) => {
                format!(
                    "an AC {} {}",
                    amount.unsigned_abs(),
                    if amount < 0 { "worse" } else { "better" }
                )
            }
            (TermKind::Armour, _) => format!("{amount:+} AC"),
            (TermKind::Speed, System::Bx) => format!("at {amount}'"),
            (TermKind::Speed, _) => format!("at {} ft", feet_a_round(amount.unsigned_abs().into())),
            (TermKind::Quality, System::D20) => "masterwork".into(),
            (TermKind::Quality, _) => "finely made".into(),
        };
        vec![phrase]
    }
}

impl Peril {
    fn resisted_by(self, system: System) -> &'static str {
        let [d20, fifth] = match self {
            Self::Poison | Self::Death | Self::Paralysis | Self::Petrification => {
                ["Fortitude", "Constitution"]
            }
            Self::Wands | Self::Breath => ["Reflex", "Dexterity"],
            Self::Spells => ["Will", "Wisdom"],
        };
        if system == System::D20 { d20 } else { fifth }
    }
}

/// A record's text with each of its terms in one game's words.
pub(crate) fn reword(text: &str, terms: &[Term], system: System) -> String {
    let pairs = |term: &Term| term.phrases(System::Bx).into_iter().zip(term.phrases(system));
    let mut swaps: Vec<(String, String)> = terms.iter().flat_map(pairs).collect();
    // "a save against poison at +2" must go before the shorter phrases within it.
    swaps.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));
    swaps.iter().fold(text.into(), |text, (old, new)| {
        let text = replace_words(&text, old, new);
        replace_words(&text, &english::capitalised(old), &english::capitalised(new))
    })
}

/// Replaces whole words only: "that 60' gap" has no "at 60'" in it.
fn replace_words(text: &str, old: &str, new: &str) -> String {
    let (mut out, mut done) = (String::with_capacity(text.len()), 0);
    for (at, _) in text.match_indices(old) {
        let (before, after) = (&text[..at], &text[at + old.len()..]);
        if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric) {
            out.extend([&text[done..at], new]);
            done = at + old.len();
        }
    }
    out + &text[done..]
}

/// Takes the braces off each term in a text that is not a template, and lists those terms. Any
/// other braces are plain text.
pub(crate) fn unmark(text: &str, level: u32) -> (String, Vec<Term>) {
    let mut pieces = text.split('{');
    let (mut plain, mut terms) = (String::from(pieces.next().unwrap_or_default()), Vec::new());
    for piece in pieces {
        let marked = piece
            .split_once('}')
            .and_then(|(inner, rest)| Some((Term::parse(inner)?, inner, rest)));
        match marked {
            Some((term, inner, rest)) => {
                plain.extend([inner, rest]);
                note(&mut terms, term.on_level(level));
            }
            None => plain.extend(["{", piece]),
        }
    }
    (plain, terms)
}

/// Adds a term to a record's, unless it is there.
pub(crate) fn note(terms: &mut Vec<Term>, term: Term) {
    if terms.len() < MAX_TERMS && !terms.contains(&term) {
        terms.push(term);
    }
}

/// The most terms of one record.
pub(crate) const MAX_TERMS: usize = 32;

#[cfg(test)]
mod tests {
    use super::*;

    fn in_each_game(marked: &str, level: u32) -> [String; 3] {
        let (text, terms) = unmark(marked, level);
        [System::Bx, System::D20, System::Fifth].map(|system| reword(&text, &terms, system))
    }

    #[test]
    fn a_save_is_worded_as_a_verb_and_as_a_noun() {
        assert_eq!(
            in_each_game("{Save against poison} or die; {a save against poison at +2} ends it.", 7),
            [
                "Save against poison or die; a save against poison at +2 ends it.",
                "Make a DC 17 Fortitude save or die; a DC 15 Fortitude save ends it.",
                "Make a DC 16 Constitution save or die; a DC 15 Constitution save ends it.",
            ]
        );
    }

    #[test]
    fn checks_armour_speed_and_quality_are_worded() {
        let marked = "{An Intelligence check} gives {an AC 2 better}, or {an AC 1 worse} {at 60'} in that 60' {finely made} hall.";
        assert_eq!(
            in_each_game(marked, 1),
            [
                "An Intelligence check gives an AC 2 better, or an AC 1 worse at 60' in that 60' finely made hall.",
                "A DC 11 Intelligence check gives +2 AC, or -1 AC at 15 ft in that 60' masterwork hall.",
                "A DC 11 Intelligence check gives +2 AC, or -1 AC at 15 ft in that 60' finely made hall.",
            ]
        );
    }

    #[test]
    fn what_is_not_a_term_stays_as_it_is() {
        let text = "{save against bees} {an AC -2 better} {a luck check} {{ save against poison }";
        assert_eq!(in_each_game(text, 1), [text; 3]);
    }
}
