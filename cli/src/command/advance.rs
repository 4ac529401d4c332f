//! What the command line adds to a region's `advance`: brevity, and a replay page.

use super::{Invocation, grammar, print};
use crate::host;
use serde_json::{Map, json};
use std::path::PathBuf;
use underdelve::api::Arguments;
use underdelve::{Document, Event, Result};

impl Invocation<'_> {
    pub(super) fn advance(
        &self,
        land: &mut Document,
        mut arguments: Arguments,
    ) -> Result<Vec<Event>> {
        if !self.wants_json() {
            arguments.named.entry("report").or_insert("news".into());
        }
        let replay =
            self.matches.get_one::<PathBuf>(grammar::REPLAY).map(|path| (path, land.clone()));
        let events = host::apply_patiently(land, "advance", arguments, &mut || Ok(()))?;
        if let (Some((path, start)), Document::Region(end)) = (&replay, &*land)
            && let Document::Region(before) = start
        {
            let options = [("format", json!("html")), ("replay", json!(end.day - before.day))];
            host::write(
                start,
                path,
                Map::from_iter(options.map(|(name, value)| (name.into(), value))),
            )?;
            print::note(&format!("Wrote {}", path.display()));
        }
        Ok(events)
    }
}

/// An event as it is printed. What happens in the countryside is dated.
pub(super) fn sentence(event: &Event) -> String {
    match event.day.filter(|&day| day > 0 && event.kind != "day" && event.seconds.is_none()) {
        Some(day) => format!("Day {day}: {}", event.text),
        None => event.text.clone(),
    }
}
