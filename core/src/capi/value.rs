//! Reads any result field by field, so that a new operation needs no new struct.

use super::boundary::{Failure, emptied, fill, guard, required, text};
use super::document::ud_document;
use super::error::{ud_error, ud_status};
use super::lender::Lender;
use crate::api::Reply;
use serde_json::Value;
use std::ffi::c_char;
use std::sync::OnceLock;

/// The result of a request, or the answer to a question.
pub struct ud_value {
    reply: Reply,
    tree: Tree,
    strings: Lender,
}

impl ud_value {
    pub(super) fn new(reply: Reply) -> Box<Self> {
        Box::new(Self { reply, tree: Tree::default(), strings: Lender::default() })
    }
}

/// Something as its JSON would show it, made when it is first read.
#[derive(Default)]
pub(super) struct Tree(OnceLock<Value>);

impl Tree {
    pub(super) fn of(&self, source: &impl serde::Serialize) -> &Value {
        self.0.get_or_init(|| crate::base::writing::to_value(source))
    }
}

/// What a `ud_field` holds.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq)]
pub enum ud_type {
    /// Nothing is at the path. A save leaves out most fields that are false, 0 or empty.
    Absent = 0,
    Bool = 1,
    Int = 2,
    String = 3,
    List = 4,
    Record = 5,
    /// A number that no `int64_t` holds. `string` spells it.
    Other = 255,
}

/// What is at a path. A path is names and list indexes joined by dots, such as "faces.0", and ""
/// is the whole. "#0", "#1" and so on reach a record's members in turn, whatever their names.
#[repr(C)]
pub struct ud_field {
    pub struct_size: usize,
    /// Its name, when it is a member of a record.
    pub name: *const c_char,
    /// A string's text.
    pub string: *const c_char,
    /// A whole number, or 1 for true.
    pub integer: i64,
    /// The number of items in a list or of members in a record.
    pub count: usize,
    pub r#type: ud_type,
}

impl ud_field {
    pub(super) fn at(root: &Value, path: &str, strings: &Lender) -> Self {
        let found =
            path.split_terminator('.').try_fold(("", root), |(_, at), part| child(at, part));
        let (name, value) = found.unwrap_or(("", &Value::Null));
        let (r#type, integer, count) = match value {
            Value::Null => (ud_type::Absent, 0, 0),
            Value::Bool(flag) => (ud_type::Bool, i64::from(*flag), 0),
            Value::Number(number) => {
                number.as_i64().map_or((ud_type::Other, 0, 0), |whole| (ud_type::Int, whole, 0))
            }
            Value::String(_) => (ud_type::String, 0, 0),
            Value::Array(items) => (ud_type::List, 0, items.len()),
            Value::Object(members) => (ud_type::Record, 0, members.len()),
        };
        let string = match r#type {
            ud_type::Other => strings.lend(&value.to_string()),
            _ => strings.lend(value.as_str().unwrap_or_default()),
        };
        Self { struct_size: 0, name: strings.lend(name), string, integer, count, r#type }
    }
}

fn child<'a>(parent: &'a Value, part: &str) -> Option<(&'a str, &'a Value)> {
    let Value::Object(members) = parent else {
        return Some(("", parent.get(part.parse::<usize>().ok()?)?));
    };
    let by_turn = || members.iter().nth(part.strip_prefix('#')?.parse().ok()?);
    members.get_key_value(part).or_else(by_turn).map(|(name, value)| (name.as_str(), value))
}

/// Reads the part of a value that is at `path`, such as "total".
///
/// Ownership: `value` lends the strings until its free.
/// Threads: reads `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_value_field(
    value: Option<&ud_value>,
    path: *const c_char,
    out: *mut ud_field,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let ud_value { reply, tree, strings } = required("value", value)?;
        unsafe { fill(out, ud_field::at(tree.of(reply), text("path", path)?, strings)) }
    })
}

/// Copies the document out of a value that is one.
///
/// Ownership: free `*out` with `ud_document_free`. It does not depend on `value`.
/// Threads: reads `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ud_value_document(
    value: Option<&ud_value>,
    out: *mut Option<Box<ud_document>>,
    error: Option<&mut ud_error>,
) -> ud_status {
    guard(error, || {
        let out = unsafe { emptied(out) }?;
        let Reply::Document(document) = &required("value", value)?.reply else {
            return Err(Failure::argument("the value is not a document".into()));
        };
        *out = Some(ud_document::new((**document).clone()));
        Ok(())
    })
}

/// Frees a value. NULL is allowed.
///
/// Ownership: takes `value`, and ends what it lent.
/// Threads: changes `value`.
#[unsafe(no_mangle)]
pub extern "C" fn ud_value_free(value: Option<Box<ud_value>>) {
    drop(value);
}
