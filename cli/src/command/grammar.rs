//! The commands and their help.

use super::options::{self, hyphenated};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use std::path::PathBuf;
use underdelve::DocumentKind;
use underdelve_host::catalogue::{Call, Catalogue};

/// The ids of the command line's own arguments start with `@`, which no option's name does.
pub const SAVE: &str = "@save";
pub const OUTPUT: &str = "@output";
pub const FORCE: &str = "@force";
pub const FORMAT: &str = "@format";
pub const DRY_RUN: &str = "@dry-run";
pub const REPLAY: &str = "@replay";
pub const SITE: &str = "@site";
pub const SHOW_DICE: &str = "@show-dice";
pub const STEPS: &str = "@steps";
pub const SHELL: &str = "@shell";

/// Each is shown in the help of the command that it starts with.
const EXAMPLES: &[(&str, &str)] = &[
    ("mine --seed 42", "print a map and its key"),
    ("mine --seed 42 -o mine.json -o mine.md", "keep a save and a handout"),
    ("cavern --seed goblin --troglodytes", "caves with a hidden village"),
    ("edit mine.json 3 --note \"Brom fell here\"", "change the save"),
    ("region --seed 7 --sites 3 -o land.json", "a hex map of rival villages"),
    ("advance land.json 90 --replay run.html", "let a season pass"),
    ("travel land.json 0304", "take the party towards a hex"),
    ("undo mine.json", "take that back"),
    ("redo mine.json", "and bring it back again"),
    ("log mine.json", "list what can be taken back"),
    ("render mine.json --format md", "print a save in any format"),
    ("export mine.json foundry -o scenes", "scenes, a journal and roll tables"),
    ("survey mine 10000 --seed 1 -o mines.csv", "a row of figures for each mine"),
    ("roll \"2d4 x 1,000\"", "print the total"),
    ("table loot.md --times 5", "roll on a table of your own"),
    ("tables show mine.trap", "print a built-in table, to copy and edit"),
    ("completions bash", "print a script for your shell to source"),
];

/// These are shown only in the help of their own commands.
const MORE_EXAMPLES: &[(&str, &str)] = &[
    ("dungeon --levels 5 -o deep.json", "five levels, from a drawn seed"),
    ("treasure 3", "a treasure of the third level"),
    ("enter mine.json 2 --party 6", "six people walk into room 2"),
    ("enter land.json 2 --site 1", "the same in a region's first site"),
    ("hex land.json 0304", "what is there, and what has happened"),
    ("rumours land.json", "the talk where the party is"),
    ("wander mine.json 2", "check on the second level"),
    ("kill mine.json 5 --count 1", "one of room 5's monsters dies"),
    ("clear mine.json 3 4 5", "three rooms are won"),
    ("dispose mine.json 5 burn", "so that nothing rises"),
    ("loot mine.json 5", "carry off what lies loose"),
    ("dig mine.json 3 --workers 4", "the clock moves on while they dig"),
    ("wait mine.json --hours 8", "rest for the night"),
    ("restock mine.json --days 30", "come back after a month"),
    ("restock mine.json --days 30 --dry-run", "see what a month would bring"),
    ("restock mine.json --days 30 --show-dice", "every roll, in place of the briefing"),
    ("briefing mine.json", "what changed while they were away"),
    ("recap mine.json --party 5", "the last visit, and each one's share"),
    ("add mine.json 3 --corpse name=Brom,level=4,hp=22", "a character is left behind"),
    ("move mine.json 5 6", "from room 5 to room 6"),
    ("stock crypt.json --depth 3 --theme tomb", "fill an imported map's bare rooms"),
    ("reroll mine.json 5", "new contents, and the same map"),
    ("pin mine.json 4", "keep room 4 as it is"),
    ("render mine.json --view player -o map.png", "a map with no secrets"),
    ("export mine.json uvtt --level 2", "one level, with walls and doors"),
    ("serve --port 8000", "listen on this computer only"),
];

const EXIT_CODES: &str = "0 done, 2 bad command or option, 3 bad dice, 4 bad table, 5 bad save,
  6 action refused, 7 file not read or written, 70 a fault in Underdelve";

/// How an operation is spelt as a command.
pub fn spelling(call: &Call) -> String {
    hyphenated(if call.name == "import_site" { "import" } else { call.name })
}

/// The actions and questions that a command stands for, with the kind that each belongs to.
pub fn methods<'a>(catalogue: &'a Catalogue, command: &str) -> Vec<(DocumentKind, &'a Call)> {
    let all = catalogue.documents.iter().flat_map(|of| of.all().map(|call| (of.kind, call)));
    all.filter(|(_, call)| spelling(call) == command).collect()
}

pub fn build(catalogue: &Catalogue) -> Command {
    let mut commands: Vec<_> =
        catalogue.requests.iter().map(|call| request(catalogue, call)).collect();
    let mut listing = section("Generate", catalogue.requests.iter().map(summary));
    for of in &catalogue.documents {
        listing += &section(&format!("Change a saved {}", of.kind), of.actions.iter().map(summary));
        listing +=
            &section(&format!("Ask about a saved {}", of.kind), of.questions.iter().map(summary));
        for call in of.all() {
            if commands.iter().all(|command| command.get_name() != spelling(call)) {
                commands.push(method(catalogue, call));
            }
        }
    }
    let general = general(catalogue);
    let about =
        |command: &Command| command.get_about().map(ToString::to_string).unwrap_or_default();
    listing +=
        &section("Other commands", general.iter().map(|it| (it.get_name().into(), about(it))));
    commands.extend(general);

    let commands = commands.into_iter().map(|command| match examples(command.get_name()) {
        text if text.is_empty() => command,
        text => command.after_help(text),
    });
    Command::new("underdelve")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Old-school underworlds from a seed: mapped, stocked, keyed and alive.")
        .help_template(format!(
            "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{listing}{{options}}{{after-help}}"
        ))
        .after_help(format!("{}\n{}\n  {EXIT_CODES}", examples(""), heading("Exit codes")))
        .no_binary_name(true)
        .bin_name("underdelve")
        .max_term_width(110)
        .arg_required_else_help(true)
        .subcommand_required(true)
        .subcommands(commands)
}

fn request(catalogue: &Catalogue, call: &Call) -> Command {
    let name = spelling(call);
    let command = Command::new(&name)
        .about(&call.options.doc)
        .override_usage(format!("underdelve {name}{} [OPTIONS]", options::usage(call)));
    let command = options::offer(command, &[call], &catalogue.inputs);
    match call.makes() {
        Some(_) => with_outputs(command, catalogue),
        None if call.name == "survey" => command.mut_arg("n", |n| n.short('n')).args([
            text_or_json()
                .value_parser(["csv", "json"])
                .default_value("csv")
                .help("Print rows, or columns as JSON."),
            path(OUTPUT, "FILE")
                .short('o')
                .long("output")
                .help("Write a CSV file, and print nothing."),
            force(),
        ]),
        None => command.arg(text_or_json()),
    }
}

fn method(catalogue: &Catalogue, call: &Call) -> Command {
    let name = spelling(call);
    let methods = methods(catalogue, &name);
    let about = methods.iter().map(|(kind, call)| match methods.len() {
        1 => call.options.doc.clone(),
        _ => format!("For a {kind}: {}", call.options.doc),
    });
    let calls: Vec<_> = methods.iter().map(|&(_, call)| call).collect();
    let mut usage: Vec<_> = calls
        .iter()
        .map(|call| format!("underdelve {name} <SAVE>{} [OPTIONS]", options::usage(call)))
        .collect();
    usage.dedup();
    let command = Command::new(&name)
        .about(about.collect::<Vec<_>>().join("\n"))
        .override_usage(usage.join("\n       "))
        .arg(save())
        .args(methods.iter().any(|&(kind, _)| kind == DocumentKind::Site).then(site));
    let mut actions = catalogue.documents.iter().flat_map(|of| &of.actions);
    let changes = actions.any(|action| action.name == call.name);
    let command = options::offer(command, &calls, &catalogue.inputs);
    if call.makes().is_some() {
        return with_outputs(command, catalogue);
    }
    command
        .arg(text_or_json())
        .args(changes.then(dry_run))
        .args((call.name == "restock").then(|| {
            switch(
                SHOW_DICE,
                "show-dice",
                "Print every event with its dice, in place of the briefing.",
            )
        }))
        .args((call.name == "advance").then(|| [replay(), force()]).into_iter().flatten())
}

fn general(catalogue: &Catalogue) -> [Command; 8] {
    let render = Command::new("render")
        .about("Print a save, or write it in other formats.")
        .args([save(), site()]);
    let steps = Arg::new(STEPS)
        .value_name("STEPS")
        .help("How many actions.")
        .value_parser(value_parser!(u8).range(1..))
        .default_value("1");
    let shell = Arg::new(SHELL)
        .value_name("SHELL")
        .required(true)
        .value_parser(value_parser!(clap_complete::Shell));
    [
        with_outputs(render, catalogue),
        export(catalogue),
        super::serve::grammar(),
        super::tables::command(),
        Command::new("undo").about("Take back the last action on a save.").args([
            save(),
            steps.clone(),
            dry_run(),
        ]),
        Command::new("redo").about("Bring back what undo took.").args([save(), steps, dry_run()]),
        Command::new("log")
            .about("List the actions that can be taken back.")
            .args([save(), text_or_json()]),
        Command::new("completions").about("Print a script of completions for a shell.").arg(shell),
    ]
}

fn export(catalogue: &Catalogue) -> Command {
    let command = Command::new("export")
        .about("Write a site's files for Foundry, Tiled or another tabletop.")
        .override_usage("underdelve export <SAVE> <FORMAT> [OPTIONS]")
        .args([save(), site()]);
    let folder = path(OUTPUT, "FOLDER").short('o').long("output").default_value(".");
    let folder =
        folder.value_hint(ValueHint::DirPath).help("The folder to write in, made if need be.");
    options::offer(command, &[&catalogue.export], &catalogue.inputs).args([folder, force()])
}

fn force() -> Arg {
    switch(FORCE, "force", "Write over a save that already exists; undo brings it back.")
}

fn with_outputs(command: Command, catalogue: &Catalogue) -> Command {
    let output =
        path(OUTPUT, "FILE").short('o').long("output").action(ArgAction::Append).help(
            "Write a file in the format of its extension, and print nothing. [may be repeated]",
        );
    let command = command.next_help_heading("Output").args([output, force()]);
    let fields = catalogue.render.options.fields.iter();
    fields
        .fold(command, |command, field| options::flag(command, field, &catalogue.inputs, |arg| arg))
}

fn path(id: &'static str, name: &'static str) -> Arg {
    Arg::new(id)
        .value_name(name)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

fn switch(id: &'static str, long: &'static str, help: &'static str) -> Arg {
    Arg::new(id).long(long).action(ArgAction::SetTrue).help(help)
}

fn save() -> Arg {
    path(SAVE, "SAVE").required(true).help("The save, as written by -o NAME.json.")
}

fn site() -> Arg {
    let help = "With a region's save: the id or name of the site in it that is meant.";
    Arg::new(SITE).long("site").value_name("SITE").help(help)
}

fn replay() -> Arg {
    path(REPLAY, "FILE").long("replay").help("Also write a web page that replays a region's run.")
}

fn dry_run() -> Arg {
    switch(DRY_RUN, "dry-run", "Show what would happen, and write nothing.")
}

pub fn text_or_json() -> Arg {
    Arg::new(FORMAT)
        .long("format")
        .value_name("FORMAT")
        .value_parser(["text", "json"])
        .default_value("text")
        .help("Print for reading, or every detail as JSON.")
}

fn summary(call: &Call) -> (String, String) {
    let sentence = call.options.doc.split_inclusive(". ").next().unwrap_or_default();
    (spelling(call), sentence.trim_end().into())
}

fn heading(title: &str) -> String {
    let style = *clap::builder::Styles::default().get_header();
    format!("{style}{title}:{style:#}")
}

fn section(title: &str, entries: impl Iterator<Item = (String, String)>) -> String {
    let lines: String = entries.map(|(name, about)| format!("  {name:<15} {about}\n")).collect();
    if lines.is_empty() { lines } else { format!("{}\n{lines}\n", heading(title)) }
}

/// The examples of one command, or all of them for an empty name.
fn examples(name: &str) -> String {
    let more = if name.is_empty() { &[] } else { MORE_EXAMPLES };
    let all = EXAMPLES.iter().chain(more);
    let chosen = all.filter(|(line, _)| name.is_empty() || line.split(' ').next() == Some(name));
    let lines: String =
        chosen.map(|(line, why)| format!("  underdelve {line:<42} # {why}\n")).collect();
    if lines.is_empty() { lines } else { format!("{}\n{lines}", heading("Examples")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_follows_the_grammar() {
        let command = build(&Catalogue::read());
        for (line, _) in EXAMPLES.iter().chain(MORE_EXAMPLES) {
            let words = line.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
                0 => part.split_whitespace().collect(),
                _ => vec![part],
            });
            command
                .clone()
                .try_get_matches_from(words)
                .unwrap_or_else(|fault| panic!("{line}: {fault}"));
        }
    }
}
