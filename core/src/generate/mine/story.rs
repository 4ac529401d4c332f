//! Draws a mine's downfall and its hook from what was rolled in it.

use crate::base::Result;
use crate::base::rng::{Key, Rng};
use crate::kinds::{Category, Effect, Order, Symbol};
use crate::model::Site;
use crate::model::site::{Cause, Content, Downfall, Errand, ErrandKind, Walls};
use crate::tables::{Facts, Tables, Writer};

/// The site's past, in a few sentences. A mine's ends in a downfall that its rooms bear out.
pub(super) fn past(site: &mut Site, key: Key, tables: &Tables) -> Result<String> {
    let mut rng = key.rng();
    let is_users = |id| tables.changed(id).is_some();
    let is_ours = site.ore.is_some() && !is_users("mine.story") && !is_users("mine.downfall");
    let found = pick(if is_ours { causes(site) } else { Vec::new() }, &mut rng);
    let facts = Subject { site, content: found.map(|(_, content)| content) };
    let mut writer = Writer::new(tables, &mut rng, &facts);
    let Some((cause, content)) = found else {
        return writer.roll(if site.ore.is_some() { "mine.story" } else { "cavern.story" });
    };
    let text = [writer.roll("mine.heyday")?, writer.roll(&format!("mine.downfall.{cause}"))?];
    site.downfall = Some(Downfall { cause, content: content.id });
    Ok(text.join(" "))
}

/// A reason to go down, which something in the site can satisfy.
pub(super) fn errand(site: &Site, key: Key, tables: &Tables) -> Result<Errand> {
    let mut rng = key.rng();
    let found = pick(wants(site), &mut rng);
    let (kind, content) = found.map_or((ErrandKind::Survey, None), |(kind, it)| (kind, Some(it)));
    let facts = Subject { site, content };
    let text = Writer::new(tables, &mut rng, &facts).roll(&format!("mine.hook.{kind}"))?;
    Ok(Errand { kind, text, content: content.map(|content| content.id) })
}

/// Something that could be told, its weight, and the entry that it needs.
type Choice<'s, T> = (T, u32, Option<&'s Content>);

/// Rare evidence weighs more, so that a mine which has it is likely to be about it.
fn causes(site: &Site) -> Vec<Choice<'_, Cause>> {
    let trap = |effect| entries(site, Walls::Dug).find(|content| content.effect() == Some(effect));
    let is_deadly =
        |content: &&Content| content.lethal && content.effect() == Some(Effect::Blackdamp);
    let mut faces = entries(site, Walls::Dug).filter(|it| it.symbol == Some(Symbol::Hollow));
    vec![
        (Cause::Blackdamp, 12, entries(site, Walls::Dug).find(is_deadly)),
        (Cause::WorkedOut, 8, faces.next().filter(|_| richest_vein(site).is_none())),
        (Cause::Beast, 4, strongest(site)),
        (Cause::Madness, 2, miner(site)),
        (Cause::Collapse, 2, trap(Effect::Collapse)),
        (Cause::Fall, 2, trap(Effect::Fall)),
    ]
}

fn wants(site: &Site) -> Vec<Choice<'_, ErrandKind>> {
    let is_curio =
        |content: &&Content| matches!(content.items(), [it] if it.count == 1 && it.coin.is_none());
    let curio = entries(site, Walls::Natural).filter(is_curio).max_by_key(|it| it.value_cp());
    let exit = entries(site, Walls::Natural).filter(|it| it.category() == Category::Exit).last();
    vec![
        (ErrandKind::Rescue, 4, miner(site)),
        (ErrandKind::Bounty, 3, strongest(site)),
        (ErrandKind::Assay, 3, richest_vein(site)),
        (ErrandKind::Curio, 3, curio),
        (ErrandKind::Passage, 2, exit),
    ]
}

/// One of the choices that have their entry, by weight.
fn pick<'s, T: Copy>(choices: Vec<Choice<'s, T>>, rng: &mut Rng) -> Option<(T, &'s Content)> {
    let tickets = choices.into_iter().flat_map(|(what, weight, content)| {
        (0..weight).filter_map(move |_| Some((what, content?)))
    });
    let tickets: Vec<_> = tickets.collect();
    (!tickets.is_empty()).then(|| *rng.pick(&tickets))
}

/// The entries of the mine, which is dug, or of the caves.
fn entries(site: &Site, walls: Walls) -> impl Iterator<Item = &Content> {
    let is_there = move |level| site.level(level).is_some_and(|level| level.walls == Some(walls));
    site.rooms.iter().filter(move |room| is_there(room.level)).flat_map(|room| &room.contents)
}

/// A lone person in the mine, who is none of the caves' own.
fn miner(site: &Site) -> Option<&Content> {
    entries(site, Walls::Dug)
        .filter(|content| content.is_monster() && content.size() == 1)
        .filter(|content| {
            site.kind_of(content).is_some_and(|kind| kind.order == Order::Man)
                && site.inhabitants.iter().all(|kind| Some(&*kind.creature) != content.creature())
        })
        .last()
}

/// The group in the caves with the most hit points, if it is enough to frighten a shift of miners.
fn strongest(site: &Site) -> Option<&Content> {
    let strength = |content: &&Content| content.hp().iter().map(|&hp| u64::from(hp)).sum::<u64>();
    let groups = entries(site, Walls::Natural).filter(|content| content.is_monster());
    groups.max_by_key(strength).filter(|group| strength(group) >= 12)
}

fn richest_vein(site: &Site) -> Option<&Content> {
    let veins =
        entries(site, Walls::Dug).filter(|it| it.dig_turns.is_some() && it.value_cp().is_some());
    veins.max_by_key(|vein| vein.value_cp())
}

/// The entry that a downfall or hook is about.
struct Subject<'s> {
    site: &'s Site,
    content: Option<&'s Content>,
}

impl Facts for Subject<'_> {
    fn write(&self, fact: &str, out: &mut String) {
        let kind = self.content.and_then(|content| self.site.kind_of(content));
        let text = match (fact, kind) {
            ("ore", _) => self.site.ore.clone(),
            ("name", Some(kind)) if self.is_plural() => Some(kind.plural_name()),
            ("name", Some(kind)) => Some(kind.name.clone()),
            ("name", None) => self.content.and_then(|it| Some(it.items().first()?.name.clone())),
            ("group", _) => self.content.map(|content| self.site.summary(content)),
            _ => None,
        };
        out.push_str(&text.unwrap_or_default());
    }

    fn is_plural(&self) -> bool {
        self.content.is_some_and(|content| content.size() > 1)
    }
}
