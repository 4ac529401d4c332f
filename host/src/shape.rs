//! Boils JSON Schemas down to the few shapes that hosts tell apart.

use serde_json::{Map, Value};
use std::collections::BTreeMap;

/// What a value looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// True or false.
    Flag,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// A string.
    Text,
    /// Text or a whole number, which means its spelling.
    Seed,
    /// A room's id or label.
    Room,
    /// A file's path, or its text.
    Source,
    /// The same, or the rows of a grid.
    SourceOrRows,
    /// Tables: loaded ones, or one or more files of them.
    Tables,
    /// One of these names, each with its description.
    Choice(Vec<(String, String)>),
    /// Any number of items.
    List(Box<Shape>),
    /// A fixed number of items, such as a cell.
    Tuple(Vec<Shape>),
    /// Values under any names.
    Map(Box<Shape>),
    /// The [`Record`] with this name.
    Record(String),
    /// Any one of several shapes.
    Either(Vec<Shape>),
    /// No value.
    Nothing,
    /// A game's own JSON, which a host passes as its text.
    Data,
    /// Any JSON.
    Any,
}

/// A named part of a record, or an option of an operation.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its name in JSON.
    pub name: String,
    /// Its description, on one line.
    pub doc: String,
    /// What it holds when it is present.
    pub shape: Shape,
    /// Whether it is always present.
    pub required: bool,
    /// Whether its absence means "none", and not an empty or default value.
    pub nullable: bool,
    /// The value that its absence stands for, if the schema gives one.
    pub default: Option<Value>,
}

/// A value with fixed fields.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Its description, on one line.
    pub doc: String,
    /// Its fields, in alphabetical order.
    pub fields: Vec<Field>,
}

/// Records by name.
pub type Records = BTreeMap<String, Record>;

impl Record {
    /// The field with a name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl Shape {
    /// The shapes that it may take: its alternatives, or else itself.
    pub fn alternatives(&self) -> &[Self] {
        match self {
            Self::Either(shapes) => shapes,
            shape => std::slice::from_ref(shape),
        }
    }

    /// The shape of its items, if it may be a list.
    pub fn item(&self) -> Option<&Self> {
        self.alternatives().iter().find_map(|shape| match shape {
            Self::List(item) => Some(&**item),
            Self::Tables => Some(&Self::Source),
            _ => None,
        })
    }

    fn either(shapes: impl IntoIterator<Item = Self>) -> Self {
        let mut merged = Vec::new();
        for shape in shapes {
            for shape in shape.alternatives() {
                let is_known = merged.contains(shape);
                match (merged.last_mut(), shape) {
                    (Some(Self::Choice(names)), Self::Choice(more)) => {
                        names.extend_from_slice(more)
                    }
                    _ if is_known => {}
                    _ => merged.push(shape.clone()),
                }
            }
        }
        if merged.len() == 1 { merged.remove(0) } else { Self::Either(merged) }
    }
}

/// Reads schemas, and gathers the records that they refer to.
pub struct Reader<'a> {
    /// The schemas that references name.
    pub definitions: &'a Map<String, Value>,
    /// The records met so far.
    pub records: &'a mut Records,
}

impl Reader<'_> {
    /// Reads the schema of a record.
    pub fn record(&mut self, schema: &Value) -> Record {
        let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
        let properties = schema["properties"].as_object().into_iter().flatten();
        let fields = properties.map(|(name, property)| {
            let shape = self.shape(property);
            let present = shape.alternatives().iter().filter(|shape| **shape != Shape::Nothing);
            Field {
                name: name.clone(),
                doc: doc(property),
                shape: Shape::either(present.cloned()),
                required: required.iter().any(|other| other == name),
                nullable: shape.alternatives().contains(&Shape::Nothing),
                default: property.get("default").filter(|value| !value.is_null()).cloned(),
            }
        });
        Record { doc: doc(schema), fields: fields.collect() }
    }

    /// Reads any schema.
    pub fn shape(&mut self, schema: &Value) -> Shape {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.named(reference.rsplit('/').next().unwrap_or_default());
        }
        if let Some(variants) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            return Shape::either(variants.iter().map(|variant| self.shape(variant)));
        }
        if let Some(name) = schema["const"].as_str() {
            return Shape::Choice(vec![(name.into(), doc(schema))]);
        }
        if let Some(names) = schema["enum"].as_array() {
            let names = names.iter().filter_map(Value::as_str);
            return Shape::Choice(names.map(|name| (name.into(), String::new())).collect());
        }
        match &schema["type"] {
            Value::Array(kinds) => Shape::either(kinds.iter().map(|kind| self.typed(kind, schema))),
            kind => self.typed(kind, schema),
        }
    }

    fn typed(&mut self, kind: &Value, schema: &Value) -> Shape {
        match kind.as_str().unwrap_or_default() {
            "null" => Shape::Nothing,
            "boolean" => Shape::Flag,
            "integer" => Shape::Integer,
            "number" => Shape::Number,
            "string" => Shape::Text,
            "object" => Shape::Map(Box::new(self.shape(&schema["additionalProperties"]))),
            "array" => match (schema["prefixItems"].as_array(), schema["maxItems"].as_u64()) {
                (Some(items), _) => {
                    Shape::Tuple(items.iter().map(|item| self.shape(item)).collect())
                }
                (_, Some(length)) if schema["minItems"] == length => {
                    Shape::Tuple((0..length).map(|_| self.shape(&schema["items"])).collect())
                }
                _ => Shape::List(Box::new(self.shape(&schema["items"]))),
            },
            _ => Shape::Any,
        }
    }

    fn named(&mut self, name: &str) -> Shape {
        let definitions = self.definitions;
        match (name, definitions.get(name)) {
            ("Seed", _) => Shape::Seed,
            ("RoomRef", _) => Shape::Room,
            ("Data", _) => Shape::Data,
            ("Source", _) => Shape::Source,
            ("SourceOrRows", _) => Shape::SourceOrRows,
            ("Tables", _) => Shape::Tables,
            (_, None) => Shape::Any,
            (_, Some(schema)) if schema["properties"].is_null() => self.shape(schema),
            (_, Some(schema)) => {
                if !self.records.contains_key(name) {
                    // Entered first, since a record may hold others of its own kind.
                    self.records.insert(name.into(), Record::default());
                    let record = self.record(schema);
                    self.records.insert(name.into(), record);
                }
                Shape::Record(name.into())
            }
        }
    }
}

fn doc(schema: &Value) -> String {
    let text = schema["description"].as_str().unwrap_or_default();
    let prose = text.split("```").next().unwrap_or_default();
    prose.split_whitespace().collect::<Vec<_>>().join(" ").replace("[`", "`").replace("`]", "`")
}
