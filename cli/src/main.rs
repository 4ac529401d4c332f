//! The `underdelve` command.

fn main() -> std::process::ExitCode {
    let program = std::env::current_exe().map(Into::into);
    underdelve_cli::main(Vec::from_iter(program), std::env::args_os().skip(1)).into()
}
