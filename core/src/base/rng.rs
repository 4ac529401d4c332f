//! Keyed random streams.
//!
//! A [`Key`] is the hash of a path such as seed / "mine" / "room" / 3. Each purpose draws from its
//! own key's stream, so one draw never moves another. The hash, the generator and the sampling are
//! all pinned by known answers below: changing any of them changes every seed.

use super::Seed;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

/// The hash of a path that names one random stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(u64, u64);

impl Key {
    pub fn new(seed: &Seed) -> Self {
        Self(0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344).child(seed.as_str())
    }

    /// The key one named step further down the path.
    #[inline]
    pub fn child(self, name: &str) -> Self {
        name.as_bytes().chunks(8).fold(self.absorb(name.len() as u64), |key, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            key.absorb(u64::from_le_bytes(word))
        })
    }

    /// The key one numbered step further down the path.
    #[inline]
    pub fn index(self, number: impl Into<u64>) -> Self {
        // No name has this length, so a number never collides with a name.
        self.absorb(u64::MAX).absorb(number.into())
    }

    #[inline]
    pub fn rng(self) -> Rng {
        let Self(high, low) = self.absorb(0);
        Rng {
            stream: Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)),
            #[cfg(test)]
            script: None,
        }
    }

    /// Two Feistel rounds, so that different words always leave different states.
    #[inline]
    fn absorb(self, word: u64) -> Self {
        let left = self.0 ^ word;
        let right = self.1 ^ scramble(left);
        Self(left ^ scramble(right), right)
    }
}

/// The SplitMix64 output function.
#[inline(always)]
fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// One stream of die rolls.
#[derive(Clone, Debug)]
pub(crate) struct Rng {
    stream: Pcg64Mcg,
    #[cfg(test)]
    script: Option<std::collections::VecDeque<u32>>,
}

impl Rng {
    /// A stream whose first dice show `faces`. A pick among n things counts as a die of n sides.
    #[cfg(test)]
    pub fn scripted(faces: impl IntoIterator<Item = u32>) -> Self {
        Self { script: Some(faces.into_iter().collect()), ..Key::new(&Seed::default()).rng() }
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.stream.next_u64()
    }

    /// A uniform number in `0..bound`. Scaling 64 bits leaves a bias under 2^-32 and needs no loop.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        #[cfg(test)]
        if let Some(face) = self.script.as_mut().and_then(|faces| faces.pop_front()) {
            assert!((1..=bound).contains(&face), "a d{bound} cannot show the scripted {face}");
            return face - 1;
        }
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    #[inline]
    pub fn die(&mut self, sides: u32) -> u32 {
        self.below(sides) + 1
    }

    /// A uniform number in `low..=high`.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    /// True `times` in `sides`.
    #[inline]
    pub fn chance(&mut self, times: u32, sides: u32) -> bool {
        self.die(sides) <= times
    }

    /// A uniform index into `length` things, of which there must be at least one.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// One of `choices`, which must not be empty.
    #[inline]
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root() -> Key {
        Key::new(&"42".into())
    }

    #[test]
    fn streams_give_their_known_answers() {
        let mut rng = root().child("a name of over eight bytes").index(3u32).rng();
        let mut deck = [1, 2, 3, 4, 5];
        let drawn = (rng.bits(), [6, 20, 100].map(|sides| rng.die(sides)), rng.between(-5, 5));
        rng.shuffle(&mut deck);
        assert_eq!((drawn, deck), ((3818795439620354471, [1, 2, 74], 4), [3, 5, 1, 4, 2]));
    }

    #[test]
    fn paths_that_spell_the_same_bytes_differ() {
        let keys = [
            root().child("ab").child("c"),
            root().child("a").child("bc"),
            root().child("abc"),
            root().child("abc\0"),
            root().child("abc").child(""),
            root().child("\u{1}"),
            root().index(1u32),
        ];
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "path {index} repeats an earlier one");
        }
    }

    #[test]
    fn neighbouring_keys_roll_independently() {
        let first_die = |index: u32| root().index(index).rng().die(6);
        let doubles = (0..100_000).map(|pair| first_die(2 * pair) == first_die(2 * pair + 1));
        crate::testing::assert_chance("doubles", doubles, 1.0 / 6.0);
    }
}
