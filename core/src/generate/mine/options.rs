//! The options of mines and caverns.

use crate::base::error::{one_line, within};
use crate::base::{Result, Revisions, Seed};
use crate::tables::Tables;
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

pub(super) const MAX_ROLLS: u32 = 8;

/// Declares an options struct with the fields that mines and caverns share.
macro_rules! cavern_options {
    ($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            /// Any text or whole number. The same seed gives the same result.
            pub seed: Seed,
            /// The number of tunnels, from 2 to 4, in place of a roll. More tunnels also mean more caves.
            pub tunnels: Option<u32>,
            /// Lay the top level out as a mine, but make it of caves.
            pub larger: bool,
            $($(#[$field_meta])* pub $field: $kind,)*
            /// One kind of cave dweller in six, lesser or greater, can think and speak.
            pub sentient: bool,
            /// One lesser kind in six turns out to be people who wear its skin. Adds a hidden hamlet.
            pub skin_wearers: bool,
            /// One lesser kind in six is replaced by a people in its likeness. Adds a hidden village.
            pub troglodytes: bool,
            /// How often the content table is rolled for each room, from 1 to 8.
            pub rolls_per_room: u32,
            /// A name for the site, in place of a seeded one.
            pub name: Option<String>,
            /// Your own tables, creatures and odds, over the built-in ones.
            pub tables: Tables,
            /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
            pub revision: u32,
        }

        impl $name {
            /// The default options with a seed.
            pub fn new(seed: impl Into<Seed>) -> Self {
                Self {
                    seed: seed.into(),
                    tunnels: None,
                    larger: false,
                    $($field: Default::default(),)*
                    sentient: false,
                    skin_wearers: false,
                    troglodytes: false,
                    rolls_per_room: 2,
                    name: None,
                    tables: Tables::default(),
                    revision: REVISIONS.current(),
                }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new(Seed::default())
            }
        }
    };
}

cavern_options! {
    /// Generate an abandoned mine and the caverns below it.
    MineOptions {
        /// What the mine was dug for, such as "iron", in place of a roll. It changes no value.
        ore: Option<String>,
    }
}

cavern_options! {
    /// Generate caverns with no mine above them.
    CavernOptions {}
}

impl From<&CavernOptions> for MineOptions {
    fn from(options: &CavernOptions) -> Self {
        let CavernOptions {
            seed,
            tunnels,
            larger,
            sentient,
            skin_wearers,
            troglodytes,
            rolls_per_room,
            name,
            tables,
            revision,
        } = options.clone();
        Self {
            seed,
            tunnels,
            larger,
            ore: None,
            sentient,
            skin_wearers,
            troglodytes,
            rolls_per_room,
            name,
            tables,
            revision,
        }
    }
}

impl MineOptions {
    pub(crate) fn check(&self) -> Result<()> {
        self.seed.check()?;
        REVISIONS.check(self.revision)?;
        self.tunnels.map_or(Ok(()), |tunnels| within("tunnels", tunnels, 2..=4))?;
        within("rolls_per_room", self.rolls_per_room, 1..=MAX_ROLLS)?;
        self.ore.as_ref().map_or(Ok(()), |ore| one_line("ore", ore, 60))?;
        self.name.as_ref().map_or(Ok(()), |name| one_line("name", name, 200))
    }
}
