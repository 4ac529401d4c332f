//! The owner of any kind of document.

use super::boundary::{Failure, Outcome, emptied, fill, guard, required, text};
use super::error::{ud_error, ud_status};
use super::kinds::{named, ud_document_kind};
use super::lender::{Lender, c_string};
use super::value::{Tree, ud_field};
use crate::api;
use crate::api::Arguments;
use crate::model::{Document, Event, Site};
use std::ffi::{CString, c_char};
use std::sync::OnceLock;

/// A site, or any other document that can be acted on and saved.
pub struct ud_document {
    pub(super) document: Document,
    pub(super) loans: Loans,
}

/// What has been made to lend to C since the last action.
#[derive(Default)]
pub(super) struct Loans {
    pub(super) strings: Lender,
    /// Each level's rows, end to end.
    pub(super) tiles: OnceLock<Vec<CString>>,
    tree: Tree,
}

// The header promises that threads may share a document.
const _: fn(&ud_document) -> &(dyn Send + Sync) = |document| document;

impl ud_document {
    pub(super) fn new(document: Document) -> Box<Self> {
        Box::new(Self { document, loans: Loans::default() })
    }

    pub(super) fn apply(&mut self, name: &str, arguments: Arguments) -> Outcome<Vec<Event>> {
        // Dropped only afterwards, since `name` may be one of the lent strings.
        let _ended = self.end_loans();
        Ok(api::apply(&mut self.document, name, arguments)?)
    }

    /// No action changes a tile, so those are kept for the next loan.
    pub(super) fn end_loans(&mut self) -> Loans {
        let tiles = std::mem::take(&mut self.loans.tiles);
        std::mem::replace(&mut self.loans, Loans { tiles, ..Loans::default() })
    }

    /// The document itself.
    pub fn document(&self) -> &Document {
        &self.document
    }
}

/// The site in a caller's document, and where to keep what it lends.
pub(super) fn site_of(document: Option<&ud_document>) -> Outcome<(&Site, &Loans)> {
    let ud_document { document, loans } = required("document", document)?;
    match document {
        Document::Site(site) => Ok((site, loans)),
        other => Err(not_a_site(other)),
    }
}

pub(super) fn not_a_site(document: &Document) -> Failure {
    Failure::argument(format!("the document is a {}, not a site", document.kind()))
}

/// Opens a save that any host wrote.
///
/// Ownership: free `*out` with `ud_document_free`. It does not depend on `json`.
/// Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_from_json(
    json: *const c_char,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, json) = unsafe { (emptied(out)?, text("json", json)?) };
        *out = Some(ud_document::new(Document::from_json(json)?));
        Ok(())
    })
}

/// Saves the whole state of a document. Every host writes the same bytes.
///
/// Ownership: free `*out` with `ud_string_free`.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_to_json(
    document: Option<&ud_document>,
    out: *mut *mut c_char,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let out = unsafe { emptied(out) }?;
        *out = c_string(&required("document", document)?.document.to_json()).into_raw();
        Ok(())
    })
}

/// Copies a document, for undo or for another thread to act on.
///
/// Ownership: free `*out` with `ud_document_free`. It does not depend on `document`.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_document_clone(
    document: Option<&ud_document>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let out = unsafe { emptied(out) }?;
        *out = Some(ud_document::new(required("document", document)?.document.clone()));
        Ok(())
    })
}

/// What a document is: `UD_DOCUMENT_KIND_NONE` if it is NULL.
///
/// Ownership: none.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_document_kind_of(document: Option<&ud_document>) -> ud_document_kind {
    named(document.map_or("none", |owner| owner.document.kind().name()))
}

/// Reads any field of any document by its path in the save, such as "wandering.0.dice". The first
/// call after an action copies the whole document, so prefer the `ud_site_` records in a hot loop.
///
/// Ownership: `document` lends the strings until its next action or its free.
/// Threads: reads `document`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_document_field(
    document: Option<&ud_document>,
    path: *const c_char,
    out: *mut ud_field,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let ud_document { document, loans } = required("document", document)?;
        let root = loans.tree.of(document);
        unsafe { fill(out, ud_field::at(root, text("path", path)?, &loans.strings)) }
    })
}

/// Frees a document. NULL is allowed.
///
/// Ownership: takes `document`, and ends what it lent.
/// Threads: changes `document`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_document_free(document: Option<Box<ud_document>>) {
    drop(document);
}
