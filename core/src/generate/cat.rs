//! Picks, names and describes a cat.

use super::generator::Generator;
use crate::base::error::one_line;
use crate::base::rng::{Key, Rng};
use crate::base::{Error, Result, Revisions, Roll, Seed};
use crate::model::Cat;
use crate::model::Reply;
use crate::model::cat::{Ancestry, Bond, CatKind, CharacterClass, Companion, Form, Sex};
use crate::model::document::{FORMAT_VERSION, Format};
use crate::stock::cat::amount;
use crate::tables::{Tables, Writer};
use serde::{Deserialize, Serialize};

const REVISIONS: Revisions = Revisions { retired: &["0.1.0"] };

/// Bounds the search of a user's table in which few kinds suit.
const MAX_TRIES: u32 = 10_000;

/// Make a magical cat, which comes to a character and can be won as a companion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CatOptions {
    /// Any text or whole number. The same seed gives the same result.
    pub seed: Seed,
    /// Its kind, in place of one that suits the character.
    pub kind: Option<CatKind>,
    /// A name for the cat, in place of a seeded one.
    pub name: Option<String>,
    /// The character's level, from 1 to 100. The default is 1.
    pub level: Option<u32>,
    /// The character's class, which sways the kind.
    pub character_class: Option<CharacterClass>,
    /// The character's ancestry, which sways the kind.
    pub ancestry: Option<Ancestry>,
    /// The character's maximum hit points, for the cat to keep track of.
    pub max_hp: Option<u32>,
    /// The whole character, such as the `companion` of an earlier cat. The options above override it.
    pub companion: Option<Companion>,
    /// Start with the bond already made.
    pub bonded: bool,
    /// Your own tables, creatures and odds, over the built-in ones.
    pub tables: Tables,
    /// The revision of the generator. Pin it to get an error, and not another result, once it changes.
    pub revision: u32,
}

impl CatOptions {
    /// The options for a seed: any kind of cat, for a character of level 1.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            kind: None,
            name: None,
            level: None,
            character_class: None,
            ancestry: None,
            max_hp: None,
            companion: None,
            bonded: false,
            tables: Tables::default(),
            revision: REVISIONS.current(),
        }
    }

    fn character(&self) -> Result<Companion> {
        let given = self.companion.clone().unwrap_or_else(|| Companion::new(1));
        let character = Companion {
            level: self.level.unwrap_or(given.level),
            character_class: self.character_class.or(given.character_class),
            ancestry: self.ancestry.or(given.ancestry),
            max_hp: self.max_hp.or(given.max_hp),
            ..given
        };
        character.check()?;
        let fault = match (character.banned, character.has_cat) {
            (true, _) => "betrayed a cat, and no other will ever come",
            (_, true) => "has a cat already, and can have only one at a time",
            _ => return Ok(character),
        };
        Err(Error::option(format!("companion: {} {fault}", character.called())))
    }
}

impl Default for CatOptions {
    fn default() -> Self {
        Self::new(Seed::default())
    }
}

/// Makes a magical cat, which comes to a character and can be won as a companion.
pub fn cat(options: &CatOptions) -> Result<Cat> {
    let CatOptions { seed, tables, revision, .. } = options;
    seed.check()?;
    REVISIONS.check(*revision)?;
    options.name.iter().try_for_each(|name| one_line("name", name, 200))?;
    let companion = options.character()?;
    let key = Key::new(seed).child("cat");
    let stream = |purpose| key.child(purpose).rng();

    let mut rolls = Vec::new();
    let kind = match options.kind {
        Some(kind) => kind,
        None => pick_kind(&companion, tables, &mut stream("kind"), &mut rolls)?,
    };
    let (days_to_bond, roll) = amount(tables, "cat.bonding", &mut stream("bonding"))?;
    rolls.push(roll);
    let phrase =
        |table: &str| Writer::new(tables, &mut key.child(table).rng(), &[]).roll_phrase(table);
    let name = options.name.clone().map_or_else(|| phrase(&format!("cat.{kind}.name")), Ok)?;
    let coat = phrase(&format!("cat.{kind}.coat"))?;
    let eyes = match kind {
        CatKind::Spellcat => format!("glowing {coat}"),
        CatKind::Chatty => "glowing green".into(),
        _ => phrase("cat.eyes")?,
    };
    let sex = pick_sex(kind, companion.sex, &mut stream("sex"));
    let noun = if sex == Sex::Male { "tom" } else { "she-cat" };
    let build = crate::base::english::indefinite(&phrase(&format!("cat.{kind}.build"))?);
    let mut description = format!("{name} is {build} {noun}, {coat}, with {eyes} eyes.");
    for table in [&*format!("cat.{kind}.manner"), "cat.habit", "cat.meeting"] {
        description += " ";
        description +=
            &Writer::new(tables, &mut key.child(table).rng(), &[("name", &*name)]).roll(table)?;
    }
    let languages = languages(kind, tables, &mut stream("languages"), &mut rolls)?;

    let mut cat = Cat {
        format: Format::Cat,
        version: FORMAT_VERSION,
        revision: *revision,
        kind,
        seed: seed.clone(),
        name,
        sex,
        coat,
        eyes,
        description,
        languages,
        companion,
        day: 1,
        bond: Bond::Courting,
        days_to_bond,
        days_of_care: 0,
        form: Form::Cat,
        hp: 1,
        max_hp: 1,
        ac: 0,
        infravision: 0,
        save_level: None,
        fixed_save: None,
        attacks: None,
        hit_dice: None,
        changes: kind.changes(),
        lives: kind.lives(),
        licked: Vec::new(),
        slept: false,
        spells: Vec::new(),
        powers: Vec::new(),
        gifts: Vec::new(),
        benefits: None,
        sending: None,
        rolls,
        tables: tables.clone(),
        actions: 0,
    };
    if options.bonded {
        cat.make_bond();
    }
    cat.update_sheet()?;
    Ok(cat)
}

/// Rolls until a cat stays, so that the table's own odds are weighted by each kind's appeal.
pub(crate) fn pick_kind(
    companion: &Companion,
    tables: &Tables,
    rng: &mut Rng,
    rolls: &mut Vec<Roll>,
) -> Result<CatKind> {
    let table = tables.get("cat.kind");
    for _ in 0..MAX_TRIES {
        let (result, row) = table.roll(rng, 0);
        let id = row.id.rsplit('.').next().unwrap_or_default();
        let kind = crate::base::reading::from_value(id.into());
        let kind = kind
            .map_err(|error| error.with_kind(crate::base::ErrorKind::Table).at("cat.kind: id"))?;
        if rng.chance(companion.appeal(kind), companion.greatest_appeal()) {
            rolls.push(Roll::on_table(&table.id, table.ranged.dice.as_str(), result));
            return Ok(kind);
        }
    }
    Err(Error::table("cat.kind: none of its kinds suits this character; ask for one with `kind`"))
}

/// Some kinds are of one sex five times in six.
fn pick_sex(kind: CatKind, companion: Option<Sex>, rng: &mut Rng) -> Sex {
    let other = |sex| if sex == Sex::Male { Sex::Female } else { Sex::Male };
    let usual = match kind {
        CatKind::Alley => companion,
        CatKind::Caitshee => companion.map(other),
        CatKind::NineLives => Some(Sex::Female),
        _ => None,
    };
    let (usual, times) = usual.map_or((Sex::Female, 3), |sex| (sex, 5));
    if rng.chance(times, 6) { usual } else { other(usual) }
}

fn languages(
    kind: CatKind,
    tables: &Tables,
    rng: &mut Rng,
    rolls: &mut Vec<Roll>,
) -> Result<Vec<String>> {
    let known: &[&str] = match kind {
        CatKind::Alley | CatKind::Lucky => &[],
        CatKind::Caitshee => &["Common", "Elvish"],
        CatKind::Chatty => &["every language"],
        _ => &["Common"],
    };
    let mut known: Vec<String> = known.iter().map(|&language| language.into()).collect();
    if kind == CatKind::Spellcat {
        let (count, roll) = amount(tables, "cat.spellcat.languages", rng)?;
        rolls.push(roll);
        for _ in 0..count.min(100) {
            let language =
                crate::stock::cat::spells::unlike(&known, tables, "cat.dead_language", rng)?;
            known.extend(language);
        }
    }
    Ok(known)
}

impl Generator for CatOptions {
    const NAME: &str = "cat";
    type Output = Cat;

    fn generate(&self) -> Result<Reply> {
        cat(self).map(Reply::document)
    }

    fn tables_mut(&mut self) -> Option<&mut Tables> {
        Some(&mut self.tables)
    }
}
