//! What the countryside could know of a site: who holds it, what is worth having, and who has come.

use crate::base::english::{indefinite, list};
use crate::base::time::DAY;
use crate::model::region::PlacedSite;
use crate::model::site::{Content, Goal, Origin, SiteKind};
use crate::model::{Region, Site};

/// Living creatures that came to a site in play.
pub(crate) struct Newcomers {
    /// Their kind in the plural, such as "goblins".
    pub name: String,
    /// The region's day when they came.
    pub day: u32,
}

impl Site {
    fn all_contents(&self) -> impl Iterator<Item = &Content> {
        self.rooms.iter().flat_map(|room| &room.contents)
    }

    /// Such as "an abandoned mine".
    pub(crate) fn sort(&self) -> &'static str {
        match self.kind {
            SiteKind::Mine => "an abandoned mine",
            SiteKind::Cavern => "a maze of caves",
            SiteKind::Temple => "a temple",
            SiteKind::Dungeon | SiteKind::Imported => "a dungeon",
        }
    }

    /// Its name as it stands within a sentence.
    pub(crate) fn name_in_prose(&self) -> String {
        self.name.strip_prefix("The ").map_or(self.name.clone(), |rest| format!("the {rest}"))
    }

    /// Whether the leader of its goal is among these monsters.
    fn is_ruler(&self, content: &Content) -> bool {
        let is_named = |goal: &Goal| content.name() == Some(&goal.leader_name);
        content.is_monster() && self.goal.as_ref().is_some_and(is_named)
    }

    /// What the leader of its goal means to do, while that leader lives.
    pub(crate) fn scheme(&self) -> Option<&str> {
        let goal = self.goal.as_ref()?;
        self.all_contents().any(|it| self.is_ruler(it)).then_some(&goal.scheme)
    }

    /// The leader of its goal, or else the most dangerous of those who live in it, such as "an ogre".
    pub(crate) fn master(&self) -> Option<String> {
        let living = self.all_contents().filter(|it| it.is_monster());
        let kinds = living.filter_map(|it| Some((it, self.kind_of(it)?)));
        let (group, kind) =
            kinds.max_by_key(|(it, kind)| (self.is_ruler(it), kind.hd.whole(), it.size()))?;
        Some(match group.name() {
            Some(name) => format!("{name}, {}", indefinite(&kind.name)),
            None if group.size() == 1 => indefinite(&kind.name),
            None => kind.plural_name(),
        })
    }

    /// The prize of its goal, or else the best thing that is still there to take.
    pub(crate) fn prize(&self) -> Option<String> {
        let is_there = |goal: &&Goal| self.all_contents().any(|it| it.id == goal.prize);
        if let Some(goal) = self.goal.as_ref().filter(is_there) {
            return Some(goal.prize_name.clone());
        }
        let pieces = self.all_contents().flat_map(Content::items);
        let best = pieces.max_by_key(|it| {
            (it.coin.is_none(), it.value_cp.map(|cp| cp / i64::from(it.count.max(1))))
        })?;
        Some(if best.coin.is_some() { "a store of coin".into() } else { indefinite(&best.name) })
    }
}

impl Region {
    /// Each kind that has come to a site and still lives there, the latest first.
    pub(crate) fn newcomers(&self, placed: &PlacedSite) -> Vec<Newcomers> {
        let is_new = |it: &&Content| {
            it.is_monster()
                && matches!(it.origin, Some(Origin::Immigrant | Origin::Spawned | Origin::Wildlife))
        };
        let arrival = |it: &Content| {
            let ago =
                placed.midnight.saturating_sub(it.since()?).saturating_add(DAY - 1).max(0) / DAY;
            let day = i64::from(self.day).saturating_sub(ago).max(0) as u32;
            Some(Newcomers { name: placed.site.kind_of(it)?.plural_name(), day })
        };
        let mut found: Vec<Newcomers> =
            placed.site.all_contents().filter(is_new).filter_map(arrival).collect();
        found.sort_by(|one, other| (&one.name, one.day).cmp(&(&other.name, other.day)));
        found.dedup_by(|later, first| later.name == first.name);
        found.sort_by_key(|it| std::cmp::Reverse(it.day));
        found
    }

    /// A site's name and sort, and in further sentences what is in it.
    pub(crate) fn introduce_site(&self, placed: &PlacedSite) -> String {
        let site = &placed.site;
        let mut text = format!("{}, {} (site {}).", site.name_in_prose(), site.sort(), placed.id);
        text += &site
            .master()
            .map_or(" Nothing lives in it.".into(), |it| format!(" It is home to {it}."));
        text.extend(site.scheme().map(|scheme| format!(" {scheme}")));
        text.extend(site.prize().map(|prize| format!(" Its prize: {prize}.")));
        let newcomers = self.newcomers(placed);
        let newcomers = newcomers.iter().take(3).map(|it| format!("{} (day {})", it.name, it.day));
        let newcomers = list(newcomers);
        text.extend((!newcomers.is_empty()).then(|| format!(" Newcomers: {newcomers}.")));
        text
    }
}
