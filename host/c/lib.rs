//! The whole C library: the core's calls, and these, which render and export.
//!
//! `include/underdelve.h` is generated from the core's `capi` and then from this file, so the doc
//! comments speak to C programmers.

#![allow(unsafe_code, non_camel_case_types, missing_docs)]
#![allow(clippy::missing_safety_doc, reason = "the contract heads the header")]

use std::ffi::{CString, c_char};
use underdelve::api::Arguments;
use underdelve::capi::extend::{
    Outcome, arguments, c_string, emptied, fill, guard, nth, required, text, ud_document, ud_error,
    ud_options, ud_status,
};

/// What a rendering or an export made. It is in memory, and does not depend on the document.
pub struct ud_files {
    /// Each one's name, and its bytes with a NUL after them.
    files: Vec<(CString, Vec<u8>)>,
}

impl ud_files {
    fn new(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Box<Self> {
        let ended = |(name, mut bytes): (String, Vec<u8>)| {
            bytes.push(0);
            (c_string(&name), bytes)
        };
        Box::new(Self { files: files.into_iter().map(ended).collect() })
    }
}

/// One file of an export, or a rendering.
#[repr(C)]
pub struct ud_file {
    pub struct_size: usize,
    /// The name that an export's other files know it by. A rendering has none.
    pub name: *const c_char,
    /// `size` bytes and then a NUL, so that text can be used as a string.
    pub bytes: *const c_char,
    pub size: usize,
}

unsafe fn with_format(format: *const c_char, options: Option<&ud_options>) -> Outcome<Arguments> {
    Ok(arguments(vec![unsafe { text("format", format) }?.into()], options))
}

/// Renders any document as one file, in a format such as "svg", "png", "html" or "text". Options
/// include "view", "level" and "style". A library built from the core alone lacks this call and
/// those after it.
///
/// Ownership: free `*out` with `ud_files_free`.
/// Threads: reads `document` and `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_render(
    document: Option<&ud_document>,
    format: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_files>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, arguments) = unsafe { (emptied(out)?, with_format(format, options)?) };
        let document = required("document", document)?.document();
        let (bytes, _) = underdelve_host::render(document, arguments, None)?;
        *out = Some(ud_files::new([(String::new(), bytes)]));
        Ok(())
    })
}

/// Exports a site as named files, in a format such as "tiled", "uvtt" or "foundry". It writes none.
///
/// Ownership: free `*out` with `ud_files_free`.
/// Threads: reads `document` and `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_export(
    document: Option<&ud_document>,
    format: *const c_char,
    options: Option<&ud_options>,
    out: *mut Option<Box<ud_files>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (out, arguments) = unsafe { (emptied(out)?, with_format(format, options)?) };
        let document = required("document", document)?.document();
        let files = underdelve_host::export(document, arguments, None)?;
        *out = Some(ud_files::new(files.into_iter().map(|file| (file.name, file.bytes))));
        Ok(())
    })
}

/// The number of files: 0 if `files` is NULL.
///
/// Ownership: none.
/// Threads: reads `files`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_files_count(files: Option<&ud_files>) -> usize {
    files.map_or(0, |owner| owner.files.len())
}

/// Copies the record of the file at `index`.
///
/// Ownership: `files` lends the name and the bytes until its free.
/// Threads: reads `files`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_files_get(
    files: Option<&ud_files>,
    index: usize,
    out: *mut ud_file,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let (name, bytes) = nth("files", &required("files", files)?.files, index)?;
        let (name, size, bytes) = (name.as_ptr(), bytes.len() - 1, bytes.as_ptr().cast());
        unsafe { fill(out, ud_file { struct_size: 0, name, bytes, size }) }
    })
}

/// Frees a set of files. NULL is allowed.
///
/// Ownership: takes `files`, and ends what it lent.
/// Threads: changes `files`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_files_free(files: Option<Box<ud_files>>) {
    drop(files);
}
