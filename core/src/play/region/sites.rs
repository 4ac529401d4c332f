//! The sites in a region, which are played in place.

use super::Report;
use crate::base::time::DAY;
use crate::base::{Error, HexRef, Result, Source};
use crate::generate::region::sites::next_site;
use crate::model::EventKind;
use crate::model::region::{IdOrName, PlacedSite};
use crate::model::site::SiteKind;
use crate::model::{Event, Region, Site};
use crate::play::site::Restock;
use crate::play::site::transact;
use serde::{Deserialize, Serialize};

/// Put a site on the map: a saved one of your own, or a new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlaceSite {
    /// A land hex with no village or site, such as 0304.
    pub hex: HexRef,
    /// The kind of site to generate: a mine, cavern, dungeon or temple.
    pub kind: Option<SiteKind>,
    /// The save of a site, in place of a generated one.
    pub source: Option<Source>,
}

impl PlaceSite {
    /// A new site of a kind.
    pub fn new(hex: impl Into<HexRef>, kind: SiteKind) -> Self {
        Self { hex: hex.into(), kind: Some(kind), source: None }
    }
}

/// Take a site off the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RemoveSite {
    /// The site's id or name.
    pub site: IdOrName,
}

impl RemoveSite {
    /// The removal of a site.
    pub fn new(site: impl Into<IdOrName>) -> Self {
        Self { site: site.into() }
    }
}

impl Region {
    /// Puts a site on the map.
    pub fn place_site(&mut self, place: &PlaceSite) -> Result<Vec<Event>> {
        let site = match (place.kind, &place.source) {
            (Some(kind), None) => next_site(self, kind)?,
            (None, Some(save)) => {
                Site::from_json(&save.text).map_err(|error| error.at(&save.name))?
            }
            _ => return Err(Error::option("a site is placed with either a kind or a source")),
        };
        self.transact(Report::All, |run| {
            let hex = run.vacate(&place.hex)?;
            let text = format!("{} is placed at {hex}", site.name);
            let id = run.founder().add_site(hex, site)?;
            let event =
                run.event(EventKind::SitePlaced, Some(hex), format!("{text}, as site {id}."));
            run.tell(Report::News, |_| event.of_site(id));
            Ok(())
        })
    }

    /// Takes a site off the map. Any troglodytes who have come out of it stay.
    pub fn remove_site(&mut self, remove: &RemoveSite) -> Result<Vec<Event>> {
        let PlacedSite { id, hex, site, .. } = self.sites.remove(self.site_place(&remove.site)?);
        let event =
            Event::new(EventKind::SiteRemoved, format!("{} is taken off the map.", site.name));
        Ok(vec![Event { day: Some(self.day), hex: Some(hex), ..event }.of_site(id)])
    }

    /// Plays an action in one of the sites. Each midnight that passes there is a day in the region.
    ///
    /// `action` must change the site only by its actions, since only those can be taken back.
    /// Use [`restock_site`](Self::restock_site) for a return, so that men come from a village.
    pub fn play(
        &mut self,
        site: &IdOrName,
        action: impl FnOnce(&mut Site) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        self.play_with_men(site, |site, _| action(site))
    }

    /// Returns to one of the sites after some days, which pass in the region too.
    pub fn restock_site(&mut self, site: &IdOrName, restock: &Restock) -> Result<Vec<Event>> {
        self.play_with_men(site, |site, men| {
            transact(site, |turn| turn.restock(restock, Some(men)))
        })
    }

    fn play_with_men(
        &mut self,
        site: &IdOrName,
        action: impl FnOnce(&mut Site, u32) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        let index = self.site_place(site)?;
        self.transact(Report::News, |run| {
            let men = run.men_for(index);
            let placed = &mut run.land.sites[index];
            let events = action(&mut placed.site, men)?;
            let days = u32::try_from((placed.site.seconds - placed.midnight) / DAY);
            let days = days.map_err(|_| Error::action("a site's clock cannot be turned back"))?;
            let id = placed.id;
            if events.iter().any(|event| event.kind == EventKind::Entered) {
                let hex = run.land.sites[index].hex;
                run.land.party.halt_at(hex);
            }
            run.hear_from_site(index, events, false);
            run.bury_factions();
            run.days(days, Some(id), &mut |_| Ok(()))
        })
    }
}
