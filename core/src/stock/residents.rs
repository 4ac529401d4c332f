//! The six kinds that a cavern complex calls its own.

use super::{Kind, Rolled, Stocker};
use crate::base::dice::MAX_REROLLS;
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result, Roll};
use crate::kinds::slot::SLOTS;
use crate::kinds::{Creature, Intelligence, Order, Slot, Strain};
use crate::model::site::Inhabitant;
use crate::tables::{Row, Table, Tables};

/// The morale that a creature has when nothing is said of it.
const AVERAGE_MORALE: u32 = 7;

/// An [`Inhabitant`] with its row and statistics to hand.
#[derive(Clone, Debug)]
pub(crate) struct Resident<'t> {
    pub row: &'t Row,
    pub multiply: u32,
    pub strain: Option<Strain>,
    /// The plain creature of the row.
    base: Kind<'t>,
    /// The id and statistics of its strain.
    variant: Option<(String, Creature)>,
    rolls: Vec<Rolled<'t>>,
    strain_rolls: Vec<(Strain, u32)>,
}

/// Rolls all six. `strains` are those that the options allow.
pub(crate) fn roll<'t>(
    key: Key,
    tables: &'t Tables,
    strains: &[Strain],
) -> Result<Vec<Resident<'t>>> {
    let mut residents: Vec<Resident<'t>> = Vec::with_capacity(SLOTS.len());
    for (slot, table) in SLOTS {
        let key = key.child(slot.name());
        let mut rolls = Vec::new();
        let (row, multiply) = follow(tables, tables.get(table), &mut key.rng(), &mut rolls)?;
        let mut resident = match row.inhabitant {
            Some(source) => earlier(&residents, source)?.clone(),
            None => Resident::plain(tables, row),
        };
        resident.multiply = resident.multiply.saturating_mul(multiply);
        resident.rolls = rolls;
        resident.strain_rolls.clear();
        // Later strains win, so a troglodyte is never also a skin-wearer.
        for &strain in strains.iter().filter(|&&strain| slot.can_be(strain)) {
            let face = key.child(strain.name()).rng().die(6);
            resident.strain_rolls.push((strain, face));
            if face == 1 && resident.strain < Some(strain) {
                resident = resident.of_strain(strain, tables);
            }
        }
        residents.push(resident);
    }
    Ok(residents)
}

impl Slot {
    fn can_be(self, strain: Strain) -> bool {
        self <= if strain == Strain::Sentient { Self::Greater2 } else { Self::Lesser3 }
    }
}

/// Follows rolls from table to table until a row names a creature or an inhabitant.
fn follow<'t>(
    tables: &'t Tables,
    mut table: &'t Table,
    rng: &mut Rng,
    rolls: &mut Vec<Rolled<'t>>,
) -> Result<(&'t Row, u32)> {
    let mut multiply = 1_u32;
    for depth in 0..2 * MAX_REROLLS {
        let (total, row) = table.roll(rng, depth);
        rolls.push(Rolled::On(table, total));
        multiply = multiply.saturating_mul(row.multiply);
        if row.creature.is_some() || row.inhabitant.is_some() {
            return Ok((row, multiply));
        }
        let Some(&next) = row.tables.first() else { break };
        table = &tables[next];
    }
    Err(Error::table(format!(
        "table {:?}: it is rolled for a kind of creature, so each row needs a `creature`",
        table.id
    )))
}

fn earlier<'r, 't>(residents: &'r [Resident<'t>], slot: Slot) -> Result<&'r Resident<'t>> {
    let fault = || {
        format!(
            "the inhabitant {slot} is named where there is none yet; only caverns have them, lesser ones first"
        )
    };
    residents.get(slot as usize).ok_or_else(|| Error::table(fault()))
}

impl<'t> Stocker<'t> {
    pub(crate) fn resident(self, slot: Slot) -> Result<&'t Resident<'t>> {
        earlier(self.residents, slot)
    }

    /// Rolls for a kind of creature, and not for its number.
    pub(crate) fn choose(
        self,
        table: &'t Table,
        rng: &mut Rng,
        rolls: &mut Vec<Rolled<'t>>,
    ) -> Result<Kind<'t>> {
        let (row, _) = follow(self.tables, table, rng, rolls)?;
        Ok(self.kind_of(row)?.expect("the row names a creature"))
    }

    /// The creature that a row names, itself or as an inhabitant.
    pub(crate) fn kind_of(self, row: &'t Row) -> Result<Option<Kind<'t>>> {
        let resident = row.inhabitant.map(|slot| self.resident(slot)).transpose()?;
        Ok(resident
            .map(Resident::kind)
            .or_else(|| row.creature.as_deref().map(|id| self.listed(id))))
    }
}

impl<'t> Resident<'t> {
    fn plain(tables: &'t Tables, row: &'t Row) -> Self {
        let id = row.creature.as_deref().expect("the row names a creature");
        let base = (id, &tables.creatures[id]);
        Self {
            row,
            multiply: 1,
            strain: None,
            base,
            variant: None,
            rolls: Vec::new(),
            strain_rolls: Vec::new(),
        }
    }

    pub fn kind(&self) -> Kind<'_> {
        self.variant.as_ref().map_or(self.base, |(id, creature)| (id, creature))
    }

    /// The row whose words describe it. People are not described as the beast that they resemble.
    pub fn look(&self, tables: &'t Tables) -> &'t Row {
        match self.strain {
            Some(Strain::SkinWearer) => tables.get("cavern.skin_wearers").first_row(),
            Some(Strain::Troglodyte) => tables.get("cavern.troglodytes").first_row(),
            _ => self.row,
        }
    }

    pub fn of_strain(self, strain: Strain, tables: &'t Tables) -> Self {
        let (id, beast) = self.base;
        let thinking =
            Creature { intelligence: Intelligence::Intelligent, local: true, ..beast.clone() };
        let people = |name: &str, order| Creature {
            name: format!("{} {name}", beast.name),
            plural: None,
            order,
            ..thinking.clone()
        };
        let creature = match strain {
            Strain::Sentient => Creature {
                name: format!("talking {}", beast.name),
                plural: Some(format!("talking {}", beast.plural_name())),
                ..thinking
            },
            Strain::Troglodyte => {
                Creature { hd: beast.hd.doubled(), ..people("troglodyte", Order::Humanoid) }
            }
            Strain::SkinWearer => {
                let wearer = tables.get("cavern.skin_wearers").first_row().creature.as_ref();
                let wearer = wearer.map_or(beast, |id| &tables.creatures[id]);
                Creature {
                    hd: if beast.hd.dice > wearer.hd.dice { beast.hd } else { wearer.hd },
                    ac: beast.ac.min(wearer.ac),
                    attacks: format!("{} or {}", wearer.attacks, beast.attacks),
                    morale: if beast.morale == AVERAGE_MORALE {
                        wearer.morale
                    } else {
                        beast.morale
                    },
                    ..people("skin-wearer", Order::Man)
                }
            }
        };
        Self { strain: Some(strain), variant: Some((format!("{id}.{strain}"), creature)), ..self }
    }

    /// The dice for the number met, before multiplying.
    pub fn number(&self) -> &'t str {
        self.row.count.as_ref().map_or("1", |count| count.as_str())
    }
}

/// The residents that a site recorded, for rolling more of them.
pub(crate) fn recall<'t>(
    inhabitants: &[Inhabitant],
    tables: &'t Tables,
) -> Result<Vec<Resident<'t>>> {
    let recall_one = |inhabitant: &Inhabitant| {
        let row = tables.row(&inhabitant.row).filter(|row| row.creature.is_some());
        let row = row.ok_or_else(|| {
            Error::save(format!(
                "the inhabitant's row {} names no creature",
                crate::base::error::quoted(&inhabitant.row)
            ))
        })?;
        let resident =
            Resident { multiply: inhabitant.multiply.max(1), ..Resident::plain(tables, row) };
        Ok(inhabitant
            .strain
            .into_iter()
            .fold(resident, |resident, strain| resident.of_strain(strain, tables)))
    };
    inhabitants.iter().map(recall_one).collect()
}

/// The residents as a site records them.
pub(crate) fn record(residents: &[Resident<'_>]) -> Vec<Inhabitant> {
    let record_one = |((slot, _), resident): ((Slot, &str), &Resident<'_>)| {
        let strain_rolls = resident
            .strain_rolls
            .iter()
            .map(|(strain, face)| Roll::new(strain.name(), "1d6", *face));
        Inhabitant {
            slot,
            row: resident.row.id.clone(),
            creature: resident.kind().0.into(),
            number: resident.number().into(),
            multiply: resident.multiply,
            strain: resident.strain,
            rolls: resident.rolls.iter().map(Roll::from).chain(strain_rolls).collect(),
        }
    };
    SLOTS.into_iter().zip(residents).map(record_one).collect()
}
