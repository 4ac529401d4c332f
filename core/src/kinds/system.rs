//! The games whose words a key can use, and how numbers convert among them.

use super::{Creature, HitDice, Intelligence};

named_enum! {
    /// The game whose stat lines, saves and checks a key uses.
    #[derive(Default)]
    pub enum System {
        /// Basic and Expert, and the games that follow it: descending armour class and THAC0.
        #[default]
        Bx = "bx",
        /// The d20 system: attack bonuses, and Fortitude, Reflex and Will against a DC.
        D20 = "d20",
        /// Fifth edition: attack bonuses, and ability saves against a DC.
        Fifth = "5e",
    }
}

impl System {
    /// A difficulty class of the d20 system on this game's scale. Fifth edition's bonuses grow
    /// more slowly, so there each point above 15 counts half.
    pub(crate) fn dc(self, dc: u32) -> u32 {
        if self == Self::Fifth && dc > 15 { 15 + (dc - 15) / 2 } else { dc }
    }
}

/// A speed in feet a turn as feet a round, so that a person's 120 is 30.
pub(super) fn feet_a_round(feet_a_turn: u32) -> u32 {
    feet_a_turn.div_ceil(20).saturating_mul(5)
}

/// A bonus to hit points counts as one more die. Past nine, two dice make one step.
fn thac0(hd: HitDice) -> u32 {
    let dice = hd.whole() + u32::from(hd.bonus > 0);
    let steps = if dice <= 7 { dice } else { 7 + (dice - 7).div_ceil(2) };
    20 - steps.min(15)
}

impl Creature {
    /// The statistics on one line, without the name, as Basic and Expert has them.
    pub fn stat_line(&self) -> String {
        self.stat_line_for(System::Bx)
    }

    /// The statistics on one line, without the name, in one game's words.
    pub fn stat_line_for(&self, system: System) -> String {
        let Self { ac, hd, attacks, movement, morale, .. } = self;
        let (ascending, speed, dice) =
            (19_i32.saturating_sub(*ac), feet_a_round(*movement), hd.dice);
        let numbers = match system {
            System::Bx => format!(
                "AC {ac} [{ascending}], HD {hd}, Att {attacks}, THAC0 {}, MV {movement}', SV {}, ML {morale}.",
                thac0(*hd),
                self.saves_as()
            ),
            System::D20 => format!(
                "AC {ascending}, HD {hd}, Atk +{} {attacks}, Speed {speed} ft, Fort +{}, Ref +{poor}, Will +{poor}, Morale {morale}.",
                dice.min(20),
                2 + dice.min(20) / 2,
                poor = dice.min(20) / 3
            ),
            System::Fifth => format!(
                "AC {ascending}, HD {hd}, +{} to hit, {attacks}, Speed {speed} ft, saves +{}, Morale {morale}.",
                3 + dice.min(20) / 2,
                dice.min(20) / 3
            ),
        };
        match &self.special {
            Some(special) => {
                format!("{numbers} {}", super::term::reword(special, &self.terms, system))
            }
            None => numbers,
        }
    }

    /// It saves as a fighter of its hit dice, or of half as many if it cannot think.
    fn saves_as(&self) -> String {
        match (self.hd.dice, self.intelligence >= Intelligence::Semi) {
            (0, _) => "NM".into(),
            (dice, true) => format!("F{}", dice.min(14)),
            (dice, false) => format!("F{}", dice.div_ceil(2).min(14)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thac0_follows_the_attack_table() {
        let dice = [
            "1/2", "1-1", "1", "1+1", "2", "6+3", "7", "8", "9", "9+1", "11", "15", "21", "22",
            "900",
        ];
        assert_eq!(
            dice.map(|hd| thac0(hd.parse().unwrap())),
            [19, 19, 19, 18, 18, 13, 13, 12, 12, 11, 11, 9, 6, 5, 5]
        );
    }

    #[test]
    fn speeds_and_difficulties_convert_as_the_manual_says() {
        assert_eq!([0, 3, 60, 90, 120, 240].map(feet_a_round), [0, 5, 15, 25, 30, 60]);
        assert_eq!([11, 15, 18, 25, 30].map(|dc| System::Fifth.dc(dc)), [11, 15, 16, 20, 22]);
    }
}
