//! What the command line adds for a region: its sites by `--site`, and marked rumours.

use super::{Invocation, grammar, operate};
use serde_json::{Map, Value};
use underdelve::api::{self, Arguments, Reply};
use underdelve::region::Rumour;
use underdelve::{Document, DocumentKind, Result};
use underdelve_host::{self as host, Answer, refusal};

impl Invocation<'_> {
    /// The id or name that `--site` gives, which only a region's save takes.
    pub(super) fn wanted_site(&self, save: &Document) -> Result<Option<Value>> {
        let Ok(Some(word)) = self.matches.try_get_one::<String>(grammar::SITE) else {
            return Ok(None);
        };
        match save.kind() {
            DocumentKind::Region => {
                Ok(Some(word.trim().parse::<u32>().map_or(word.as_str().into(), Value::from)))
            }
            kind => Err(refusal(format!(
                "site: it picks one of a region's sites, and this save holds a {kind}"
            ))),
        }
    }

    /// The save, or a copy of the site in it that `--site` names.
    pub(super) fn narrowed(&self, mut save: Document) -> Result<Document> {
        let Some(site) = self.wanted_site(&save)? else { return Ok(save) };
        match operate(&mut save, "site", host::arguments(vec![site], Map::new()))? {
            Answer::Document(site) => Ok(*site),
            _ => unreachable!("it gives a document"),
        }
    }
}

/// Plays one of a site's actions in a region.
pub(super) fn play(
    land: &mut Document,
    site: Value,
    action: &str,
    arguments: Arguments,
) -> Result<Answer> {
    let operation =
        host::operation(Some(DocumentKind::Site), action).expect("the grammar lists it");
    let positional = vec![site, action.into(), arguments.by_name(operation)?.into()];
    operate(land, "play", host::arguments(positional, Map::new()))
}

/// Each rumour, and under it what the game master needs to know of it.
pub(super) fn rumours(reply: &Reply) -> Result<Vec<String>> {
    let Reply::Value(rumours) = reply else { unreachable!("they are plain data") };
    let rumours: Vec<Rumour> = api::from_value(rumours.clone())?;
    if rumours.is_empty() {
        return Ok(vec!["Nobody there has heard anything.".into()]);
    }
    let marked = |rumour: Rumour| match rumour.truth {
        Some(truth) => format!("{}\n  False ({}). {truth}", rumour.text, rumour.hex),
        None => format!("{}\n  True ({}).", rumour.text, rumour.hex),
    };
    Ok(rumours.into_iter().map(marked).collect())
}
