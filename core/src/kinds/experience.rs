//! What a creature is worth in experience, which is also the measure of its might.

use super::HitDice;

/// From so many hit dice: the worth and that of each asterisk, and then both again for a creature
/// with a bonus to its hit points.
const AWARDS: [(u32, [u64; 2], [u64; 2]); 14] = [
    (0, [5, 1], [5, 1]),
    (1, [10, 3], [15, 4]),
    (2, [20, 5], [25, 10]),
    (3, [35, 15], [50, 25]),
    (4, [75, 50], [125, 75]),
    (5, [175, 125], [225, 175]),
    (6, [275, 225], [350, 300]),
    (7, [450, 400], [450, 400]),
    (8, [650, 550], [650, 550]),
    (9, [900, 700], [900, 700]),
    (11, [1_100, 800], [1_100, 800]),
    (13, [1_350, 950], [1_350, 950]),
    (17, [2_000, 1_150], [2_000, 1_150]),
    (21, [2_500, 2_000], [2_500, 2_000]),
];

impl HitDice {
    /// The experience for defeating one such creature, as Basic and Expert award it.
    pub fn experience(self) -> u64 {
        let dice = if self.dice == 1 && self.bonus < 0 { 0 } else { self.dice };
        let (_, plain, better) = AWARDS[AWARDS.partition_point(|award| award.0 <= dice) - 1];
        let beyond = 250 * u64::from(dice.saturating_sub(21));
        let [base, star] = if self.bonus > 0 { better } else { plain }.map(|worth| worth + beyond);
        base + star * u64::from(self.stars)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn experience_follows_hit_dice_bonus_and_asterisks() {
        let typed = ["1/2", "1-1", "1", "1+1", "2*", "4**", "6+3*", "7*", "10**", "23"];
        let worth = typed.map(|hd| hd.parse::<HitDice>().unwrap().experience());
        assert_eq!(worth, [5, 5, 10, 15, 25, 175, 650, 850, 2_300, 3_000]);
    }
}
