//! Python's signatures, docstrings and record classes.

use crate::{NOTICE, document_record, is_document};
use serde_json::Value;
use underdelve_host::catalogue::{Call, Catalogue, Methods};
use underdelve_host::shape::{Field, Record, Records, Shape};
use underdelve_render::Format;

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

/// The results that are written by hand, since they are an `int` and buffers.
const BY_HAND: [&str; 2] = ["DiceRoll", "Grid"];

const WIDTH: usize = 96;

pub fn records(catalogue: &Catalogue) -> String {
    let records = catalogue
        .outputs
        .iter()
        .filter(|(name, _)| !is_document(name) && !BY_HAND.contains(&name.as_str()));
    let classes = records.map(|(name, record)| {
        let fields = record.fields.iter().map(|field| {
            let default = match &field.shape {
                _ if field.required => "",
                _ if may_be_none(field) => " = None",
                Shape::List(_) => " = _dataclasses.field(default_factory=list)",
                Shape::Map(_) => " = _dataclasses.field(default_factory=dict)",
                Shape::Flag => " = False",
                Shape::Text => " = \"\"",
                _ => " = 0",
            };
            format!("    {}: {}{default}\n", identifier(&field.name), field_type(field, ""))
        });
        format!(
            "\n\n@_dataclasses.dataclass(frozen=True, kw_only=True, repr=False)\nclass {name}({}):\n{}\n{}",
            base_class(name),
            docstring(&record.doc, "Attributes", &record.fields.iter().collect::<Vec<_>>(), &Records::new(), 4),
            fields.collect::<String>()
        )
    });
    format!(
        "# {NOTICE}\n\"\"\"The parts of documents, and the results of operations.\"\"\"\n
from __future__ import annotations

import dataclasses as _dataclasses
import typing as _typing

from ._grid import Grid as Grid
from ._survey import Survey as Survey
from ._values import DiceRoll as DiceRoll
from ._values import Keyed as _Keyed
from ._values import Record as Record
from ._values import Tiled as _Tiled
from ._values import Told as _Told

if _typing.TYPE_CHECKING:
    from ._api import Cat, Region, Site
{}",
        classes.collect::<String>()
    )
}

/// The class that says how a record is shown.
fn base_class(record: &str) -> &'static str {
    match record {
        "Level" => "_Tiled",
        "Room" => "_Keyed",
        "Briefing" | "Content" | "Event" | "HexKey" | "Mutation" | "Recap" | "Spawning"
        | "TableRolls" | "Treasure" => "_Told",
        _ => "Record",
    }
}

pub fn api(catalogue: &Catalogue) -> String {
    let documents = catalogue.documents.iter().map(|of| document_record(catalogue, of.kind).0);
    let names =
        documents.chain(["Document"]).chain(catalogue.requests.iter().map(|call| call.name));
    let mut out = format!(
        "# {NOTICE}\n# mypy: disable-error-code=\"empty-body, return\"
\"\"\"Every operation's signature. The decorators pass each call to the core, which checks it.\"\"\"

from __future__ import annotations

import collections.abc as _abc
import os as _os
import pathlib as _pathlib
import typing as _typing

from . import _forward, _tables, records

__all__ = [\n{}]\n\n
class Document(_forward.Saved):
    \"\"\"Something that can be saved, rendered and played on.\"\"\"\n{}",
        names.map(|name| format!("    {name:?},\n")).collect::<String>(),
        rendering(catalogue)
    );
    for of in &catalogue.documents {
        out += &document(catalogue, of);
    }
    for call in &catalogue.requests {
        let way = if matches!(call.name, "roll" | "survey") { call.name } else { "request" };
        let declared = match call.name {
            "survey" => function(call, &[], "records.Survey", &catalogue.inputs),
            _ => operation(call, &[], &catalogue.inputs),
        };
        out += &format!("\n\n@_forward.{way}\n{declared}");
    }
    out
}

fn document(catalogue: &Catalogue, of: &Methods) -> String {
    let (name, record) = document_record(catalogue, of.kind);
    let doc = docstring(&record.doc, "", &[], &catalogue.inputs, 4);
    let mut out = format!("\n\nclass {name}(Document, kind=\"{}\"):\n{doc}", of.kind);
    for field in &record.fields {
        let hidden = of.all().any(|call| call.name == field.name);
        out += &indented(&format!(
            "\n@property\n@_forward.field\ndef {}{}(self) -> {}:\n{}",
            identifier(&field.name),
            if hidden { "_" } else { "" },
            field_type(field, "records."),
            docstring(&field.doc, "", &[], &catalogue.inputs, 4)
        ));
    }
    for (decorator, calls) in [("action", &of.actions), ("question", &of.questions)] {
        for call in calls {
            let method = operation(call, &["self"], &catalogue.inputs);
            let decorator = match call.name {
                "visible" | "path" => "cells",
                _ => decorator,
            };
            out += &indented(&format!("\n@_forward.{decorator}\n{method}"));
        }
    }
    out
}

/// `render`, whose type depends on the format, and `write`.
fn rendering(catalogue: &Catalogue) -> String {
    let (render, inputs) = (&catalogue.render, &catalogue.inputs);
    let (format, _) = render.by_position().next().expect("the format comes first");
    let Shape::Choice(formats) = &format.shape else { panic!("formats are named") };
    let (binary, text): (Vec<_>, Vec<_>) = formats.iter().cloned().partition(|(name, _)| {
        serde_json::from_value(name.as_str().into()).is_ok_and(Format::is_binary)
    });
    let mut out = String::new();
    for (formats, required, returns) in [(text, false, "str"), (binary, true, "bytes")] {
        let format = Field { shape: Shape::Choice(formats), required, ..format.clone() };
        let fields = render.by_name().cloned().chain([format]).collect();
        let overload = Call { options: Record { doc: String::new(), fields }, ..render.clone() };
        out += &format!("\n@_typing.overload\n{} ...\n", signature(&overload, &["self"], returns));
    }
    out += &format!("\n@_forward.render\n{}", function(render, &["self"], "str | bytes", inputs));

    let export = function(&catalogue.export, &["self"], "dict[str, bytes]", inputs);
    out += &format!("\n@_forward.export\n{export}");

    let doc = "Write a file in the format of its extension, with any that belong beside it, and return their paths.";
    let format = Field { default: None, ..format.clone() };
    let fields = render.by_name().cloned().chain([format]).collect();
    let options = Record { doc: doc.into(), fields };
    let write = Call { name: "write", positional: &[], options, reply: Shape::Any };
    let first = ["self", "path: str | _os.PathLike[str]"];
    out +=
        &format!("\n@_forward.write\n{}", function(&write, &first, "list[_pathlib.Path]", inputs));
    indented(&out)
}

fn operation(call: &Call, first: &[&str], inputs: &Records) -> String {
    function(call, first, &output_type(&call.reply, "records."), inputs)
}

fn function(call: &Call, first: &[&str], returns: &str, inputs: &Records) -> String {
    let fields: Vec<_> = call.by_position().map(|(field, _)| field).chain(call.by_name()).collect();
    let doc = docstring(&call.options.doc, "Args", &fields, inputs, 4);
    format!("{}\n{doc}", signature(call, first, returns))
}

fn signature(call: &Call, first: &[&str], returns: &str) -> String {
    let mut parameters: Vec<_> = first.iter().map(ToString::to_string).collect();
    let (mut gathers, mut after_default) = (false, false);
    for (field, rest) in call.by_position() {
        gathers |= rest;
        // Python lets nothing required follow a default.
        after_default |= !field.required;
        parameters.push(match field.shape.item().filter(|_| rest) {
            Some(item) => format!("*{}: {}", identifier(&field.name), input_type(item)),
            None => parameter(field, !after_default),
        });
    }
    if !gathers && call.by_name().next().is_some() {
        parameters.push("*".into());
    }
    parameters.extend(call.by_name().map(|field| parameter(field, field.required)));
    let lines: String = parameters.iter().map(|parameter| format!("    {parameter},\n")).collect();
    format!("def {}(\n{lines}) -> {returns}:", identifier(call.name))
}

fn parameter(field: &Field, required: bool) -> String {
    let (name, kind) = (identifier(&field.name), input_type(&field.shape));
    match &field.default {
        _ if required => format!("{name}: {kind}"),
        Some(Value::Bool(on)) => format!("{name}: {kind} = {}", if *on { "True" } else { "False" }),
        Some(value @ (Value::Number(_) | Value::String(_))) => format!("{name}: {kind} = {value}"),
        _ => format!("{name}: {kind} | None = None"),
    }
}

fn identifier(name: &str) -> String {
    let is_keyword = KEYWORDS.split_whitespace().any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}

fn joined(shapes: &[Shape], between: &str, name: impl Fn(&Shape) -> String) -> String {
    shapes.iter().map(name).collect::<Vec<_>>().join(between)
}

fn input_type(shape: &Shape) -> String {
    match shape {
        Shape::Seed | Shape::Room => "int | str".into(),
        Shape::SourceOrRows => {
            "str | _os.PathLike[str] | _abc.Mapping[str, str] | _abc.Sequence[_abc.Sequence[object]]"
                .into()
        }
        Shape::Source => "str | _os.PathLike[str] | _abc.Mapping[str, str]".into(),
        Shape::Tables => "_tables.Given".into(),
        Shape::List(item) => format!("_abc.Iterable[{}]", input_type(item)),
        Shape::Map(item) => format!("_abc.Mapping[str, {}]", input_type(item)),
        Shape::Record(_) => "_abc.Mapping[str, object] | records.Record".into(),
        Shape::Either(shapes) => joined(shapes, " | ", input_type),
        shape => output_type(shape, "records."),
    }
}

fn output_type(shape: &Shape, module: &str) -> String {
    let inner = |shape: &Shape| output_type(shape, module);
    match shape {
        Shape::Flag => "bool".into(),
        Shape::Integer => "int".into(),
        Shape::Number => "float".into(),
        Shape::Text | Shape::Seed => "str".into(),
        Shape::Room => "int | str".into(),
        Shape::Source | Shape::SourceOrRows => "dict[str, str]".into(),
        Shape::Tables => "dict[str, _typing.Any]".into(),
        Shape::Choice(choices) => {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("{name:?}")).collect();
            format!("_typing.Literal[{}]", names.join(", "))
        }
        Shape::List(item) => format!("list[{}]", inner(item)),
        Shape::Tuple(items) => format!("tuple[{}]", joined(items, ", ", inner)),
        Shape::Map(item) => format!("dict[str, {}]", inner(item)),
        Shape::Record(name) if is_document(name) => name.clone(),
        Shape::Record(name) => format!("{module}{name}"),
        Shape::Either(shapes) => joined(shapes, " | ", inner),
        Shape::Nothing => "None".into(),
        Shape::Data | Shape::Any => "_typing.Any".into(),
    }
}

/// An absent field reads as empty or zero where its type has such a value, and otherwise as `None`.
fn may_be_none(field: &Field) -> bool {
    use Shape::{Flag, Integer, List, Map, Number, Text};
    let has_empty = matches!(field.shape, Flag | Integer | Number | Text | List(_) | Map(_));
    field.nullable || !(field.required || has_empty)
}

fn field_type(field: &Field, module: &str) -> String {
    output_type(&field.shape, module) + if may_be_none(field) { " | None" } else { "" }
}

fn docstring(
    doc: &str,
    heading: &str,
    fields: &[&Field],
    inputs: &Records,
    indent: usize,
) -> String {
    let mut text = wrapped(doc, indent, indent);
    if !fields.is_empty() {
        text += &format!("\n\n{:indent$}{heading}:", "");
    }
    for field in fields {
        let mut line = format!("{}: {}", identifier(&field.name), field.doc);
        for shape in field.shape.item().unwrap_or(&field.shape).alternatives() {
            if let Some(record) =
                if let Shape::Record(name) = shape { inputs.get(name) } else { None }
            {
                let keys: Vec<_> = record.fields.iter().map(|field| field.name.as_str()).collect();
                line += &format!(" Its keys are {}.", keys.join(", "));
            }
        }
        text += &format!("\n{}", wrapped(&line, indent + 4, indent + 8));
    }
    let text = text.trim_start().replace('\\', "\\\\").replace("\"\"\"", "\\\"\"\"");
    let own_line = text.contains('\n') || text.ends_with('"');
    let close = if own_line { format!("\n{:indent$}", "") } else { String::new() };
    format!("{:indent$}\"\"\"{text}{close}\"\"\"\n", "")
}

fn wrapped(text: &str, first: usize, rest: usize) -> String {
    let mut lines = vec![" ".repeat(first)];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.trim().is_empty() => *line += word,
            Some(line) if line.len() + word.len() < WIDTH - 6 => *line += &format!(" {word}"),
            _ => lines.push(" ".repeat(rest) + word),
        }
    }
    lines.join("\n")
}

fn indented(text: &str) -> String {
    text.lines()
        .map(|line| if line.is_empty() { "\n".into() } else { format!("    {line}\n") })
        .collect()
}
