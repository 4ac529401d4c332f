//! What the command line adds to a region's `advance`: brevity, and a replay page.

use super::{Invocation, grammar, operate};
use serde_json::{Map, json};
use std::path::PathBuf;
use underdelve::EventKind;
use underdelve::api::Arguments;
use underdelve::{Document, Event, Result};
use underdelve_host::{Answer, files};

impl Invocation<'_> {
    pub(super) fn advance(&self, land: &mut Document, mut arguments: Arguments) -> Result<Answer> {
        if !self.wants_json() {
            arguments.named.entry("report").or_insert("news".into());
        }
        let path = self.matches.get_one::<PathBuf>(grammar::REPLAY);
        let replay = path.map(|path| (path, land.clone()));
        let answer = operate(land, "advance", arguments)?;
        if let (Some((path, start)), Document::Region(end)) = (&replay, &*land)
            && let Document::Region(before) = start
        {
            let options = [("format", json!("html")), ("replay", json!(end.day - before.day))];
            let options = Map::from_iter(options.map(|(name, value)| (name.into(), value)));
            self.write(&files::outputs(start, path, options)?, None)?;
        }
        Ok(answer)
    }
}

/// An event as it is printed. What happens in the countryside is dated.
pub(super) fn sentence(event: &Event) -> String {
    match event.day.filter(|&day| {
        day > 0 && !matches!(event.kind, EventKind::Day { .. }) && event.seconds.is_none()
    }) {
        Some(day) => format!("Day {day}: {}", event.text),
        None => event.text.clone(),
    }
}
