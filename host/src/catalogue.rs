//! Every operation, with its options and its reply, read from the core's schemas.

use crate::shape::{Field, Reader, Record, Records, Shape};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use underdelve::DocumentKind;
use underdelve::api::{self, Operation};
use underdelve_render::{ExportOptions, RenderOptions};

/// An operation as a host describes it to its users.
#[derive(Clone, Debug)]
pub struct Call {
    /// Its name.
    pub name: &'static str,
    /// The options that may be given by position. A last one that starts with `*` takes the rest.
    pub positional: &'static [&'static str],
    /// Its description and its options.
    pub options: Record,
    /// What it gives back.
    pub reply: Shape,
}

impl Call {
    /// The options that may be given by position, each with whether it takes all the rest.
    pub fn by_position(&self) -> impl Iterator<Item = (&Field, bool)> {
        self.positional.iter().filter_map(|name| {
            Some((self.options.field(name.trim_start_matches('*'))?, name.starts_with('*')))
        })
    }

    /// The options that can only be given by name.
    pub fn by_name(&self) -> impl Iterator<Item = &Field> {
        let named = |field: &&Field| self.by_position().all(|(other, _)| other.name != field.name);
        self.options.fields.iter().filter(named)
    }

    /// The kind of document that it makes, if it makes one.
    pub fn makes(&self) -> Option<DocumentKind> {
        let Shape::Record(name) = &self.reply else { return None };
        DocumentKind::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

/// What can be done with one kind of document.
#[derive(Clone, Debug)]
pub struct Methods {
    /// The kind.
    pub kind: DocumentKind,
    /// The operations that change it.
    pub actions: Vec<Call>,
    /// The operations that only read it.
    pub questions: Vec<Call>,
}

impl Methods {
    /// The actions, then the questions.
    pub fn all(&self) -> impl Iterator<Item = &Call> {
        self.actions.iter().chain(&self.questions)
    }
}

/// Everything that a host offers.
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The operations that need no document.
    pub requests: Vec<Call>,
    /// The operations on each kind of document.
    pub documents: Vec<Methods>,
    /// Rendering, which every document has.
    pub render: Call,
    /// Exporting, which gives named files.
    pub export: Call,
    /// The records that options refer to.
    pub inputs: Records,
    /// The records that replies refer to, the documents among them.
    pub outputs: Records,
}

impl Catalogue {
    /// Reads the core's operations.
    pub fn read() -> Self {
        let mut inputs = Schemas::new(SchemaSettings::default().for_deserialize());
        let mut outputs = Schemas::new(SchemaSettings::default().for_serialize());
        let mut calls = |operations: &[Operation]| -> Vec<Call> {
            let calls = operations.iter().map(|operation| {
                let mut options = inputs.record(operation.schema);
                // A missing seed is drawn, whatever default the Rust struct has.
                for field in &mut options.fields {
                    if operation.seeded && field.name == "seed" {
                        (field.required, field.default) = (false, None);
                    }
                }
                let reply = outputs.shape(operation.reply_schema);
                Call { name: operation.name, positional: operation.positional, options, reply }
            });
            calls.collect()
        };
        let mut requests = calls(api::requests());
        lend_options_to_survey(&mut requests);
        let documents = DocumentKind::ALL.iter().map(|&kind| Methods {
            kind,
            actions: calls(api::actions(kind)),
            questions: calls(api::questions(kind)),
        });
        let documents = documents.collect();
        let options = inputs.record(RenderOptions::json_schema);
        let render = Call { name: "render", positional: &["format"], options, reply: Shape::Any };
        let options = inputs.record(ExportOptions::json_schema);
        let export = Call { name: "export", options, ..render.clone() };
        Self {
            requests,
            documents,
            render,
            export,
            inputs: inputs.records,
            outputs: outputs.records,
        }
    }
}

/// A survey takes the options of each generator that its `kind` can name.
fn lend_options_to_survey(requests: &mut [Call]) {
    let Some(survey) = requests.iter().position(|call| call.name == "survey") else { return };
    let mut options = requests[survey].options.clone();
    let Some(Shape::Choice(kinds)) = options.field("kind").map(|kind| kind.shape.clone()) else {
        return;
    };
    for call in requests.iter().filter(|call| kinds.iter().any(|(kind, _)| kind == call.name)) {
        for field in &call.options.fields {
            if options.field(&field.name).is_none() {
                options.fields.push(field.clone());
            }
        }
    }
    requests[survey].options = options;
}

struct Schemas {
    generator: SchemaGenerator,
    records: Records,
}

impl Schemas {
    fn new(settings: SchemaSettings) -> Self {
        Self { generator: settings.into_generator(), records: Records::new() }
    }

    fn reader(&mut self) -> Reader<'_> {
        Reader { definitions: self.generator.definitions(), records: &mut self.records }
    }

    fn record(&mut self, schema: fn(&mut SchemaGenerator) -> Schema) -> Record {
        let schema = schema(&mut self.generator);
        self.reader().record(schema.as_value())
    }

    fn shape(&mut self, schema: fn(&mut SchemaGenerator) -> Schema) -> Shape {
        let schema = schema(&mut self.generator);
        self.reader().shape(schema.as_value())
    }
}
