//! Offers an operation's options as flags and values, and reads them back.

use super::values;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use serde_json::{Map, Value};
use underdelve::Result;
use underdelve::api::Arguments;
use underdelve_host::catalogue::Call;
use underdelve_host::shape::{Field, Records, Shape};
use underdelve_host::{self as host, refusal};

pub fn hyphenated(name: &str) -> String {
    name.replace('_', "-")
}

/// The options that a command takes by position. A seed is one only where it comes first, or
/// `roll 3d6 +2` would take its bonus for a seed.
fn positions(call: &Call) -> Vec<(&Field, bool)> {
    let numbered = call.by_position().enumerate();
    let kept = numbered.take_while(|(index, (field, _))| *index == 0 || field.name != "seed");
    kept.map(|(_, position)| position).collect()
}

/// The values in a usage line, such as ` <ROOM> [COUNT]`.
pub fn usage(call: &Call) -> String {
    let words = positions(call).into_iter().map(|(field, rest)| {
        let (name, more) = (field.name.to_uppercase(), if rest { "..." } else { "" });
        let name = if name == "OPTIONS" { "NAME=VALUE,...".into() } else { name };
        if field.required { format!(" <{name}>{more}") } else { format!(" [{name}]{more}") }
    });
    words.collect()
}

/// Adds the values and flags of `calls`, which share a name. Which of them is meant is known only
/// once the save has been read.
pub fn offer(mut command: Command, calls: &[&Call], records: &Records) -> Command {
    let all: Vec<_> = calls.iter().map(|call| positions(call)).collect();
    let longest = all.iter().max_by_key(|positions| positions.len()).cloned().unwrap_or_default();
    let open_ended = all.iter().flatten().any(|(_, rest)| *rest);
    for (index, (field, _)) in longest.iter().enumerate() {
        let value = valued(Arg::new(format!("#{index}")), field, records);
        let repeats = open_ended && index + 1 == longest.len();
        let action = if repeats { ArgAction::Append } else { ArgAction::Set };
        command = command.arg(value.value_name(field.name.to_uppercase()).action(action));
    }
    for (call, positions) in calls.iter().zip(&all) {
        for field in &call.options.fields {
            let listed = positions.iter().any(|(other, _)| other.name == field.name);
            command = flag(command, field, records, |arg| match listed && field.name != "seed" {
                true => arg.hide(true),
                false => arg,
            });
        }
    }
    command
}

/// Adds one option by name, unless the command already has a flag spelt that way.
pub fn flag(
    command: Command,
    field: &Field,
    records: &Records,
    finish: impl Fn(Arg) -> Arg,
) -> Command {
    let long = hyphenated(&field.name);
    if command.get_arguments().any(|arg| arg.get_long() == Some(&long)) {
        return command;
    }
    let mut arg = Arg::new(&field.name).long(&long);
    if long != field.name {
        arg = arg.alias(&field.name);
    }
    if field.shape != Shape::Flag {
        return command.arg(finish(valued(arg, field, records).action(ArgAction::Append)));
    }
    let on_by_default = field.default == Some(true.into());
    let negative = format!("no-{long}");
    let on = arg.action(ArgAction::SetTrue).help(&field.doc).hide(on_by_default);
    let off = Arg::new(&negative)
        .long(&negative)
        .action(ArgAction::SetTrue)
        .overrides_with(&field.name)
        .help(format!("Turn off: {}", field.doc))
        .hide(field.default == Some(false.into()));
    command.arg(finish(on)).arg(finish(off))
}

fn valued(arg: Arg, field: &Field, records: &Records) -> Arg {
    let shape = field.shape.item().unwrap_or(&field.shape);
    let mut help = field.doc.clone();
    for shape in shape.alternatives() {
        if let Shape::Record(name) = shape {
            let keys: Vec<_> = records[name].fields.iter().map(|field| &*field.name).collect();
            help += &format!(" [pairs such as a=1,b=2, or JSON, from: {}]", keys.join(", "));
        }
    }
    match &field.default {
        _ if field.shape.item().is_some() && field.name != "hex" => help += " [may be repeated]",
        Some(Value::String(text)) if !text.is_empty() => help += &format!(" [default: {text}]"),
        Some(Value::Number(number)) => help += &format!(" [default: {number}]"),
        _ => {}
    }
    let arg = arg.help(help).allow_negative_numbers(true).value_name(field.name.to_uppercase());
    match shape {
        Shape::Integer | Shape::Number => arg.value_name("N"),
        Shape::Source | Shape::SourceOrRows => {
            arg.value_name("FILE").value_hint(ValueHint::FilePath)
        }
        Shape::Choice(choices) => arg.value_parser(Suggested(choices.clone())),
        _ => arg,
    }
}

/// Lists choices in help and completions, but leaves refusing a word to the core.
#[derive(Clone)]
struct Suggested(Vec<(String, String)>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &std::ffi::OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|(name, _)| PossibleValue::new(name))))
    }
}

fn words<'a>(matches: &'a ArgMatches, id: &str) -> Vec<&'a str> {
    let given = matches.try_get_many::<String>(id).ok().flatten();
    given.into_iter().flatten().map(String::as_str).collect()
}

pub fn is_set(matches: &ArgMatches, id: &str) -> bool {
    matches!(matches.try_get_one(id), Ok(Some(true)))
}

/// The values of those of `fields` that were given by name.
pub fn named<'a>(
    matches: &ArgMatches,
    fields: impl IntoIterator<Item = &'a Field>,
    records: &Records,
) -> Result<Map<String, Value>> {
    let mut named = Map::new();
    for field in fields {
        let words = words(matches, &field.name);
        let value = match words.is_empty() {
            false => values::option(field, &words, records)?,
            true if is_set(matches, &field.name) => true.into(),
            true if is_set(matches, &format!("no-{}", hyphenated(&field.name))) => false.into(),
            true => continue,
        };
        named.insert(field.name.clone(), value);
    }
    Ok(named)
}

/// The arguments of `call`. The options of its `namesakes` are passed too, for the core to refuse.
pub fn read(
    matches: &ArgMatches,
    call: &Call,
    namesakes: &[&Call],
    records: &Records,
) -> Result<Arguments> {
    let foreign = namesakes.iter().flat_map(|other| &other.options.fields);
    let foreign = foreign.filter(|field| call.options.field(&field.name).is_none());
    let named = named(matches, call.options.fields.iter().chain(foreign), records)?;

    let typed = (0..).map(|index| words(matches, &format!("#{index}")));
    let typed: Vec<&str> = typed.take_while(|words| !words.is_empty()).flatten().collect();
    let (mut positional, mut left) = (Vec::new(), typed.as_slice());
    for (field, rest) in positions(call) {
        let (taken, others) = left.split_at(if rest { left.len() } else { left.len().min(1) });
        match field.shape.item() {
            Some(item) if rest => positional.extend(values::items(item, taken, records)?),
            _ if taken.is_empty() => {}
            _ => positional.push(values::option(field, taken, records)?),
        }
        left = others;
    }
    match left.first() {
        Some(extra) => Err(refusal(format!("{} has no use for the value {extra:?}", call.name))),
        None => Ok(host::arguments(positional, named)),
    }
}
