//! JavaScript's functions, their TypeScript declarations, and the options that forms offer.

use crate::{NOTICE, document_record, is_document};
use serde_json::{Value, json};
use underdelve::api::FILE_OPTIONS;
use underdelve::site::WorkingKind;
use underdelve_host::catalogue::{Call, Catalogue};
use underdelve_host::shape::{Field, Records, Shape};

/// Types are written one way where JavaScript passes a value in, and another where it reads one.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn camel(name: &str) -> String {
    name[..1].to_owned() + &pascal(name)[1..]
}

/// The fields of a document that no method hides.
fn visible<'a>(fields: &'a [Field], calls: &[&Call]) -> Vec<&'a Field> {
    let methods = || calls.iter().map(|call| call.name).chain(["save", "render", "export"]);
    fields.iter().filter(|field| methods().all(|name| name != field.name)).collect()
}

pub fn api(catalogue: &Catalogue) -> String {
    let forward = |how: &str, call: &Call| {
        let names = call.options.fields.iter().map(|field| field.name.as_str());
        let files: Vec<_> = names.filter(|name| FILE_OPTIONS.contains(name)).collect();
        let (name, positional) = (call.name, call.positional);
        format!("{how}({{ name: {name:?}, positional: {positional:?}, files: {files:?} }})")
    };
    let mut out = format!(
        "// {NOTICE}\n\nimport {{ Document, action, define, question, request }} from \"./document.js\";\n\n"
    );
    for call in &catalogue.requests {
        out += &format!("export const {} = {};\n", camel(call.name), forward("request", call));
    }
    for of in &catalogue.documents {
        let (name, record) = document_record(catalogue, of.kind);
        let fields = visible(&record.fields, &of.all().collect::<Vec<_>>());
        let fields: Vec<_> = fields.iter().map(|field| &field.name).collect();
        out += &format!(
            "\nexport class {name} extends Document {{}}\ndefine({name}, \"{}\", {fields:?}, {{\n",
            of.kind
        );
        for (how, calls) in [("action", &of.actions), ("question", &of.questions)] {
            for call in calls {
                out += &format!("  {}: {},\n", camel(call.name), forward(how, call));
            }
        }
        out += "});\n";
    }
    out
}

pub fn declarations(catalogue: &Catalogue) -> String {
    let mut out = format!(
        "// {NOTICE}\n\nimport {{ Document, type Seed, type Source, type TablesFile }} from \"./index.js\";\n"
    );
    for call in [&catalogue.render, &catalogue.export] {
        out += &options(&pascal(call.name), call);
    }
    for (name, record) in &catalogue.inputs {
        out += &interface(&format!("{name}Input"), &record.doc, &record.fields, Way::In);
    }
    for (name, record) in catalogue.outputs.iter().filter(|(name, _)| !is_document(name)) {
        out += &interface(name, &record.doc, &record.fields, Way::Out);
    }
    for of in &catalogue.documents {
        let (name, record) = document_record(catalogue, of.kind);
        let owned = |call: &Call| format!("{name}{}", pascal(call.name));
        out.extend(of.all().map(|call| options(&owned(call), call)));
        out += &format!("\n{}export class {name} extends Document {{\n", comment(&record.doc, ""));
        for field in visible(&record.fields, &of.all().collect::<Vec<_>>()) {
            out += &member("readonly ", field, Way::Out);
        }
        out.extend(of.all().map(|call| overloads("  ", "", &owned(call), call)));
        out += "}\n";
    }
    for call in &catalogue.requests {
        let name = pascal(call.name);
        out += &(options(&name, call) + "\n" + &overloads("", "export function ", &name, call));
    }
    out
}

fn comment(doc: &str, indent: &str) -> String {
    match doc {
        "" => String::new(),
        doc => format!("{indent}/** {} */\n", doc.replace("*/", "*\\/")),
    }
}

fn is_optional(field: &Field) -> bool {
    !field.required || field.nullable
}

fn member(modifier: &str, field: &Field, way: Way) -> String {
    let absent = if is_optional(field) { "?" } else { "" };
    let (doc, kind) = (comment(&field.doc, "  "), kind(&field.shape, way));
    format!("{doc}  {modifier}{}{absent}: {kind};\n", field.name)
}

fn interface(name: &str, doc: &str, fields: &[Field], way: Way) -> String {
    let members: String = fields.iter().map(|field| member("", field, way)).collect();
    format!("\n{}export interface {name} {{\n{members}}}\n", comment(doc, ""))
}

fn options(name: &str, call: &Call) -> String {
    let doc = format!("The options of `{}`.", camel(call.name));
    interface(&format!("{name}Options"), &doc, &call.options.fields, Way::In)
}

/// One signature for each number of values by position, with the other options in a last object.
fn overloads(indent: &str, keyword: &str, options: &str, call: &Call) -> String {
    let by_position: Vec<_> = call.by_position().collect();
    let signatures = (0..=by_position.len()).rev().map(|count| {
        let given = &by_position[..count];
        let parameters = given.iter().map(|(field, rest)| match field.shape.item() {
            Some(item) if *rest => {
                format!("...{}: ({})[]", camel(&field.name), kind(item, Way::In))
            }
            _ => {
                let absent = if is_optional(field) { " | undefined" } else { "" };
                format!("{}: {}{absent}", camel(&field.name), kind(&field.shape, Way::In))
            }
        });
        let mut parameters: Vec<_> = parameters.collect();
        let names: Vec<_> = given.iter().map(|(field, _)| format!("{:?}", field.name)).collect();
        let is_left = |field: &&Field| given.iter().all(|(other, _)| other.name != field.name);
        let left: Vec<_> = call.options.fields.iter().filter(is_left).collect();
        if !left.is_empty() && given.iter().all(|(_, rest)| !rest) {
            let absent = if left.iter().all(|field| is_optional(field)) { "?" } else { "" };
            parameters.push(match count {
                0 => format!("options{absent}: {options}Options"),
                _ => format!("options{absent}: Omit<{options}Options, {}>", names.join(" | ")),
            });
        }
        format!(
            "{}{indent}{keyword}{}({}): {};\n",
            comment(&call.options.doc, indent),
            camel(call.name),
            parameters.join(", "),
            kind(&call.reply, Way::Out)
        )
    });
    signatures.collect()
}

fn kind(shape: &Shape, way: Way) -> String {
    let joined = |shapes: &[Shape], between| {
        shapes.iter().map(|shape| kind(shape, way)).collect::<Vec<_>>().join(between)
    };
    match shape {
        Shape::Flag => "boolean".into(),
        Shape::Integer | Shape::Number => "number".into(),
        Shape::Text => "string".into(),
        Shape::Seed if way == Way::Out => "string".into(),
        Shape::Seed => "Seed".into(),
        Shape::Room => "number | string".into(),
        Shape::SourceOrRows => "Source | (string | (string | number | boolean)[])[]".into(),
        Shape::Source => "Source".into(),
        Shape::Tables if way == Way::Out => "Record<string, unknown>".into(),
        Shape::Tables => "TablesFile | TablesFile[]".into(),
        Shape::Choice(choices) => {
            choices.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(" | ")
        }
        Shape::List(item) => match kind(item, way) {
            item if item.contains('|') => format!("({item})[]"),
            item => format!("{item}[]"),
        },
        Shape::Tuple(items) => format!("[{}]", joined(items, ", ")),
        Shape::Map(item) => format!("Record<string, {}>", kind(item, way)),
        Shape::Record(name) if way == Way::In => format!("{name}Input"),
        Shape::Record(name) => name.clone(),
        Shape::Either(shapes) => joined(shapes, " | "),
        Shape::Nothing => "undefined".into(),
        Shape::Data | Shape::Any => "unknown".into(),
    }
}

/// What the web page and the Foundry module build their forms from.
pub fn forms(catalogue: &Catalogue) -> String {
    let list = |calls: &mut dyn Iterator<Item = &Call>| -> String {
        let forms = calls.map(|call| {
            let fields = call.by_position().map(|(field, _)| field).chain(call.by_name());
            let fields =
                fields.map(|field| format!("    {},\n", input(field, &catalogue.inputs, 0)));
            format!(
                "  {{ name: {:?}, method: {:?}, makes: {:?}, doc: {}, fields: [\n{}  ] }},\n",
                call.name,
                camel(call.name),
                call.makes().map_or("", |kind| kind.name()),
                json!(call.options.doc),
                fields.collect::<String>()
            )
        });
        format!("[\n{}]", forms.collect::<String>())
    };
    let generators = list(&mut catalogue.requests.iter().filter(|call| call.makes().is_some()));
    let outputs = list(&mut [&catalogue.render, &catalogue.export].into_iter());
    // Of the questions, those whose reply is for a person to read.
    let is_worded = |call: &&Call| match call.reply.item().unwrap_or(&call.reply) {
        Shape::Record(name) => catalogue.outputs[name].field("text").is_some(),
        _ => false,
    };
    let (mut actions, mut questions) = (String::new(), String::new());
    for of in &catalogue.documents {
        actions += &format!("{}: {},\n", of.kind, list(&mut of.actions.iter()));
        questions +=
            &format!("{}: {},\n", of.kind, list(&mut of.questions.iter().filter(is_worded)));
    }
    format!(
        "// {NOTICE}\n\n/** @typedef {{import(\"./operations.js\").Operation}} Operation */\n
/** @type {{Operation[]}} */\nexport const GENERATORS = {generators};\n
/** @type {{Operation[]}} */\nexport const OUTPUTS = {outputs};\n
/** @type {{Record<string, Operation[]>}} */\nexport const ACTIONS = {{\n{actions}}};\n
/** @type {{Record<string, Operation[]>}} */\nexport const QUESTIONS = {{\n{questions}}};\n
/** @type {{Record<string, string[]>}} */\nexport const DEEDS = {};\n
export const THEMES = {};\n
export const CREATURES = {};\n",
        deeds(catalogue),
        json!(underdelve::api::themes()),
        json!(underdelve::Tables::creature_names())
    )
}

/// What can be done with each kind of moving part.
fn deeds(catalogue: &Catalogue) -> Value {
    let shape = catalogue.outputs["Working"].field("kind").map(|field| &field.shape);
    let Some(Shape::Choice(kinds)) = shape else { panic!("a moving part's kind is a choice") };
    let kind = |name| serde_json::from_value::<WorkingKind>(json!(name)).expect("it is listed");
    kinds.iter().map(|(name, _)| (name, kind(name).choices())).collect()
}

fn input(field: &Field, records: &Records, depth: usize) -> Value {
    let mut input = json!({"name": field.name, "doc": field.doc});
    let is_hex = field.shape.alternatives() == [Shape::Text, Shape::List(Shape::Integer.into())];
    let item = field.shape.item().filter(|_| !is_hex);
    input["type"] = json!(match item.unwrap_or(&field.shape) {
        _ if is_hex => "hex",
        Shape::Tuple(parts) if parts.len() == 2 => "cell",
        Shape::Flag => "flag",
        Shape::Integer | Shape::Number => "number",
        Shape::Text | Shape::Seed => "text",
        Shape::Room => "room",
        Shape::Source | Shape::SourceOrRows => "file",
        Shape::Choice(choices) => {
            input["choices"] = json!(choices);
            "choice"
        }
        Shape::Record(name) if item.is_none() && depth < 2 => {
            let fields = records[name].fields.iter();
            input["fields"] = fields.map(|field| self::input(field, records, depth + 1)).collect();
            "record"
        }
        _ => "any",
    });
    for (name, is_so) in [("list", item.is_some()), ("required", !is_optional(field))] {
        if is_so {
            input[name] = true.into();
        }
    }
    if let Some(usual @ (Value::Bool(_) | Value::Number(_) | Value::String(_))) = &field.default {
        input["usual"] = usual.clone();
    }
    input
}
