//! The one dispatch: the core's operations, with rendering and exporting among them.
//!
//! Nothing here opens a file, so a path in an option is only text.

use crate::arguments::with_format;
use crate::{guard, refusal};
use serde_json::json;
use underdelve::api::{self, Arguments, Operation, Reply, Watch};
use underdelve::{Document, DocumentKind, Event, Result};
use underdelve_render::{File, Format, Painter, RenderOptions};

/// The operations on a document that the renderer answers.
const RENDERINGS: [&str; 6] = ["excerpt", "export", "foundry", "notes", "render", "sketch"];

/// What a host lends to a call.
pub struct Services<'a> {
    /// Random bits, asked for only when a seed must be drawn.
    pub entropy: &'a dyn Fn() -> u64,
    /// The host's own way of making a PNG.
    pub painter: Option<Painter<'a>>,
    /// Hears of a long action's progress, and may stop it.
    pub watch: Option<Watch<'a>>,
}

#[cfg(feature = "seeds")]
impl Default for Services<'_> {
    fn default() -> Self {
        Self { entropy: &crate::entropy, painter: None, watch: None }
    }
}

/// What a call gives back.
#[derive(Debug)]
pub enum Answer<D = Document> {
    /// A new document, in the form in which the host keeps one.
    Document(Box<D>),
    /// What an action did. Only this answer means that the document has changed.
    Events(Vec<Event>),
    /// Plain data, which is never a document.
    Data(Reply),
    /// One rendering, and its format.
    Rendering(Vec<u8>, Format),
    /// The files of an export, none of them written.
    Files(Vec<File>),
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Document(document) => Self::Document(document),
            data => Self::Data(data),
        }
    }
}

/// Runs a request or, given a document, an action, a question or a rendering.
/// A call that is written as JSON gets its name and arguments from [`api::parse_call`].
pub fn call(
    document: Option<&mut Document>,
    name: &str,
    arguments: Arguments,
    Services { entropy, painter, watch }: Services<'_>,
) -> Result<Answer> {
    guard(|| {
        let Some(document) = document else {
            return api::run(name, arguments, entropy).map(Answer::from);
        };
        if RENDERINGS.contains(&name) {
            return rendering(document, name, arguments, painter);
        }
        if api::questions(document.kind()).iter().any(|question| question.name == name) {
            return api::ask(document, name, arguments).map(Answer::from);
        }
        let events = match watch {
            Some(watch) => api::apply_watched(document, name, arguments, watch),
            None => api::apply(document, name, arguments),
        };
        events.map(Answer::Events)
    })
}

/// The core's operation of that name, on a kind of document or on none.
pub fn operation(kind: Option<DocumentKind>, name: &str) -> Option<&'static Operation> {
    let lists =
        kind.map_or([api::requests(), &[]], |kind| [api::actions(kind), api::questions(kind)]);
    lists.into_iter().flatten().find(|operation| operation.name == name)
}

fn rendering(
    document: &Document,
    name: &str,
    arguments: Arguments,
    painter: Option<Painter<'_>>,
) -> Result<Answer> {
    let data = |value| Answer::Data(Reply::Value(value));
    Ok(match (name, document) {
        ("render", _) => {
            let (bytes, format) = render(document, arguments, painter)?;
            Answer::Rendering(bytes, format)
        }
        // The handout with only `level` written out, which the web page asks for after each action.
        ("excerpt", Document::Site(_)) => {
            let mut options: RenderOptions = with_format(name, arguments)?;
            (options.format, options.open_at) = (Format::Html, options.level.take().or(Some(0)));
            Answer::Rendering(underdelve_render::render(document, &options)?, Format::Html)
        }
        ("export", _) => Answer::Files(export(document, arguments, painter)?),
        ("sketch", _) => {
            data(json!(underdelve_render::sketch(document, &with_format(name, arguments)?)?))
        }
        ("notes", _) if arguments.positional.is_empty() && arguments.named.is_empty() => {
            Answer::Rendering(underdelve_render::notes(document)?.into_bytes(), Format::Text)
        }
        ("notes", _) => return Err(refusal("notes takes only a save")),
        ("foundry", Document::Site(site)) => {
            data(json!(underdelve_render::foundry(site, &with_format(name, arguments)?)?))
        }
        _ => return Err(refusal(format!("{name} is for a site, and not a {}", document.kind()))),
    })
}

/// Renders a document, and says in which format. The format may be given by position.
pub fn render(
    document: &Document,
    arguments: Arguments,
    painter: Option<Painter<'_>>,
) -> Result<(Vec<u8>, Format)> {
    let options: RenderOptions = with_format("render", arguments)?;
    let bytes = guard(|| match painter {
        Some(painter) => underdelve_render::render_with(document, &options, painter),
        None => underdelve_render::render(document, &options),
    })?;
    Ok((bytes, options.format))
}

/// Exports a site as named files, and writes none of them. The format may be given by position.
pub fn export(
    document: &Document,
    arguments: Arguments,
    painter: Option<Painter<'_>>,
) -> Result<Vec<File>> {
    let options = with_format("export", arguments)?;
    guard(|| match painter {
        Some(painter) => underdelve_render::export_with(document, &options, painter),
        None => underdelve_render::export(document, &options),
    })
}
