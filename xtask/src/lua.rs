//! Annotations for the Lua language server.

use crate::{NOTICE, document_record, is_document};
use underdelve_host::catalogue::{Call, Catalogue};
use underdelve_host::shape::{Field, Shape};

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not \
    or repeat return then true until while";

/// What the binding offers besides the core's operations.
const FIXED: &str = "
---What `pcall` catches.
---@class underdelve.Error
---@field kind string What was at fault, such as \"option\".
---@field message string

---Tables, creatures and odds, loaded once for any number of calls.
---@class underdelve.Tables
---@field assumptions string[] What had to be assumed or left out when the files were read.
ud.Tables = {}

---Read files over the built-in tables. A later one wins over an earlier one.
---@param ... string|table A path, a file's text, or a table with the fields of a TOML file.
---@return underdelve.Tables
function ud.Tables.load(...) end

---Read one file's text, even if it has only one line.
---@param text string
---@param name? string What errors call it.
---@return underdelve.Tables
function ud.Tables.loads(text, name) end

---JSON's null, inside a game's `data`.
---@type lightuserdata
ud.null = nil

---Mark a table in a game's `data` as a list, so that it is saved as one even when it is empty.
---@param items? table
---@return table
function ud.list(items) end

---Something that can be saved, rendered and played on.
---@class underdelve.Document
local Document = {}

---The whole document as JSON. Every host writes the same bytes.
---@return string
function Document:to_json() end

---The whole document as one plain table.
---@return table
function Document:to_table() end

---Write the document's JSON to a file, atomically.
---@param path string
function Document:save(path) end

---Write a file in the format of its extension, with any that belong beside it.
---@param path string
---@param options? underdelve.options.Document.render
---@return string[] paths
function Document:write(path, options) end
";

/// Types are written one way where Lua passes a value in, and another where it reads one.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

pub fn annotations(catalogue: &Catalogue) -> String {
    let mut out = format!(
        "---@meta underdelve\n-- {NOTICE}\n\n---@class underdelve\n---@field version string\nlocal ud = {{}}\n{FIXED}"
    );
    out += &function("Document", &Call { reply: Shape::Text, ..catalogue.render.clone() });
    let files = Shape::Map(Shape::Text.into());
    out += &function("Document", &Call { reply: files, ..catalogue.export.clone() });
    for (name, record) in &catalogue.inputs {
        out += &class(&format!("input.{name}"), &record.doc, &record.fields, Way::In);
    }
    for (name, record) in catalogue.outputs.iter().filter(|(name, _)| !is_document(name)) {
        out += &class(name, &record.doc, &record.fields, Way::Out);
    }
    let mut documents = Vec::new();
    for of in &catalogue.documents {
        let (name, record) = document_record(catalogue, of.kind);
        out +=
            &class(&format!("{name}: underdelve.Document"), &record.doc, &record.fields, Way::Out);
        out += &format!("local {name} = {{}}\n");
        out.extend(of.all().map(|call| function(name, call)));
        documents.push(format!("underdelve.{name}"));
    }
    out.extend(catalogue.requests.iter().map(|call| function("ud", call)));
    for (name, given, doc) in [("loads", "text", "its JSON"), ("load", "path", "a file")] {
        out += &format!(
            "\n---Read a save from {doc}.\n---@param {given} string\n---@return {}\nfunction ud.{name}({given}) end\n",
            documents.join("|")
        );
    }
    out + "\nreturn ud\n"
}

fn class(name: &str, doc: &str, fields: &[Field], way: Way) -> String {
    let fields = fields.iter().map(|field| {
        let absent = if field.required && !field.nullable { "" } else { "?" };
        let line =
            format!("---@field {}{absent} {} # {}", field.name, kind(&field.shape, way), field.doc);
        format!("{}\n", line.trim_end_matches([' ', '#']))
    });
    format!("\n---{doc}\n---@class underdelve.{name}\n{}", fields.collect::<String>())
}

fn function(owner: &str, call: &Call) -> String {
    let options = format!("options.{owner}.{}", call.name);
    let by_position =
        call.by_position().map(|(field, _)| Field { required: false, ..field.clone() });
    let fields: Vec<_> = by_position.chain(call.by_name().cloned()).collect();
    let mut out = class(&options, &format!("The options of `{}`.", call.name), &fields, Way::In);
    out += &format!("\n---{}\n", call.options.doc);

    let mut parameters = Vec::new();
    for (field, rest) in call.by_position() {
        let (name, kind) = match field.shape.item().filter(|_| rest) {
            Some(item) => ("...".into(), format!(" {}|underdelve.{options}", kind(item, Way::In))),
            None => {
                let absent = if field.required { "" } else { "?" };
                (identifier(&field.name), format!("{absent} {}", kind(&field.shape, Way::In)))
            }
        };
        out += &format!("---@param {name}{kind} # {}\n", field.doc);
        parameters.push(name);
    }
    if parameters.last().is_none_or(|last| last != "..." && last != "options") {
        out += &format!("---@param options? underdelve.{options}\n");
        parameters.push("options".into());
    }
    let returns = kind(&call.reply, Way::Out);
    let (this, joint) = if owner == "ud" {
        (String::new(), '.')
    } else {
        (format!("self: underdelve.{owner}, "), ':')
    };
    out + &format!(
        "---@return {returns}\n---@overload fun({this}options: underdelve.{options}): {returns}\nfunction {owner}{joint}{}({}) end\n",
        call.name,
        parameters.join(", ")
    )
}

fn identifier(name: &str) -> String {
    let is_keyword = KEYWORDS.split_whitespace().any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}

fn kind(shape: &Shape, way: Way) -> String {
    let joined = |shapes: &[Shape], between| {
        shapes.iter().map(|shape| kind(shape, way)).collect::<Vec<_>>().join(between)
    };
    match shape {
        Shape::Flag => "boolean".into(),
        Shape::Integer => "integer".into(),
        Shape::Number => "number".into(),
        Shape::Text => "string".into(),
        Shape::Seed if way == Way::Out => "string".into(),
        Shape::Seed | Shape::Room => "integer|string".into(),
        Shape::SourceOrRows => "string|{name: string, text: string}|string[]|any[][]".into(),
        Shape::Source => "string|{name: string, text: string}".into(),
        Shape::Choice(choices) => {
            choices.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join("|")
        }
        Shape::List(item) => match kind(item, way) {
            item if item.contains('|') => format!("({item})[]"),
            item => format!("{item}[]"),
        },
        Shape::Tuple(items) => format!("[{}]", joined(items, ", ")),
        Shape::Map(item) => format!("table<string, {}>", kind(item, way)),
        Shape::Record(name) if way == Way::In => format!("underdelve.input.{name}"),
        Shape::Record(name) => format!("underdelve.{name}"),
        Shape::Either(shapes) => joined(shapes, "|"),
        Shape::Nothing => "nil".into(),
        Shape::Tables => "underdelve.Tables|string|table".into(),
        Shape::Data | Shape::Any => "any".into(),
    }
}
