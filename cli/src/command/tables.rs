//! `underdelve tables`: finds, copies and checks tables.

use super::{grammar, print};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use serde_json::{Value, json};
use underdelve::api::Reply;
use underdelve::{Result, Tables};
use underdelve_host::files::Inputs;

const LINE_WIDTH: usize = 110;
const MOST_MENTIONED: usize = 100;

pub fn command() -> Command {
    let names = |name| Arg::new("names").value_name(name).action(ArgAction::Append);
    Command::new("tables")
        .about("List, show, export or check tables, for house rules.")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list")
                .about("List the built-in tables.")
                .arg(names("WORD").help("List only the tables whose ids hold one of these."))
                .arg(grammar::text_or_json()),
            Command::new("show").about("Print built-in tables as TOML, to copy and edit.").arg(
                names("NAME")
                    .required(true)
                    .help("A table, a creature, `odds`, or the start of an id such as `mine`."),
            ),
            Command::new("export")
                .about("Print every built-in table and creature as one TOML file."),
            Command::new("check").about("Load files of tables, and say what they change.").arg(
                names("FILE")
                    .required(true)
                    .value_hint(ValueHint::FilePath)
                    .help("As for --tables. The files are checked together."),
            ),
        ])
}

pub fn run(matches: &ArgMatches) -> Result<()> {
    let (name, matches) = matches.subcommand().expect("a subcommand is required");
    let names: Vec<&String> =
        matches.try_get_many("names").ok().flatten().into_iter().flatten().collect();
    match name {
        "list" => {
            list(&names, matches.get_one::<String>(grammar::FORMAT).is_some_and(|it| it == "json"))
        }
        "show" => {
            let shown = names.iter().map(|name| Tables::show(name));
            print::out(shown.collect::<Result<Vec<_>>>()?.join("\n").as_bytes())
        }
        "export" => print::out(Tables::export().as_bytes()),
        _ => {
            let tables = Inputs::default().tables(json!(names))?;
            print::notes(tables.assumptions());
            let lines = tables.review()?;
            let verdict = match (lines.is_empty(), tables.assumptions().is_empty()) {
                (true, _) => "It changes nothing.",
                (false, true) => "No faults found.",
                (false, false) => "It loads, but read the notes above.",
            };
            print::lines(lines.into_iter().chain([verdict.into()]))
        }
    }
}

fn list(words: &[&String], as_json: bool) -> Result<()> {
    let mut tables = Tables::list();
    tables.retain(|table| words.is_empty() || words.iter().any(|word| table.id.contains(*word)));
    if as_json {
        return print::lines([json!(tables).to_string()]);
    }
    let width = tables.iter().map(|table| table.id.len()).max().unwrap_or(0);
    print::lines(tables.iter().map(|table| {
        let line = format!("{:width$}  {:6} {}", table.id, table.dice, table.about);
        match line.char_indices().nth(LINE_WIDTH - 3) {
            Some((cut, _)) => format!("{}...", &line[..cut]),
            None => line.trim_end().into(),
        }
    }))
}

/// Says what had to be assumed to read the tables that were rolled on.
pub fn tell_assumptions(reply: &Reply) {
    let Reply::Value(rolls) = reply else { return };
    print::notes(rolls["assumptions"].as_array().into_iter().flatten().filter_map(Value::as_str));
}

/// Says which table was rolled, when its file has others.
pub fn mention_others(reply: &Reply) {
    let Reply::Value(rolls) = reply else { return };
    let (Some(table), Some(others)) = (rolls["table"].as_str(), rolls["others"].as_array()) else {
        return;
    };
    let others: Vec<_> = others.iter().filter_map(Value::as_str).take(MOST_MENTIONED).collect();
    print::note(&format!("Rolling on {table}. With --name you can pick: {}.", others.join(", ")));
}
