//! Money. One rate holds everywhere: 1 pp = 10 gp = 100 sp = 1,000 cp.

use super::english::thousands;

named_enum! {
    /// A denomination.
    pub enum Coin {
        /// A copper piece.
        Copper = "cp",
        /// A silver piece, worth 10 cp.
        Silver = "sp",
        /// A gold piece, worth 100 cp.
        Gold = "gp",
        /// A platinum piece, worth 1,000 cp.
        Platinum = "pp",
    }
}

impl Coin {
    /// The worth of one coin in copper pieces.
    pub fn in_copper(self) -> i64 {
        10_i64.pow(self as u32)
    }

    /// The name of one coin, such as "gold piece".
    pub fn piece(self) -> &'static str {
        ["copper piece", "silver piece", "gold piece", "platinum piece"][self as usize]
    }

    /// A value in copper, told in this coin and in smaller ones for what is left: "12 gp 5 sp".
    pub(crate) fn price(self, value_cp: i64) -> String {
        let mut rest = value_cp;
        let mut parts = Vec::new();
        for coin in [Self::Platinum, Self::Gold, Self::Silver, Self::Copper]
            .into_iter()
            .filter(|&coin| coin <= self)
        {
            if rest >= coin.in_copper() {
                parts.push([&thousands(rest / coin.in_copper()), " ", coin.name()].concat());
                rest %= coin.in_copper();
            }
        }
        if parts.is_empty() { format!("0 {self}") } else { parts.join(" ") }
    }
}
