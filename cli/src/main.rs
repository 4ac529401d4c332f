//! The `underdelve` command.

fn main() -> std::process::ExitCode {
    underdelve_cli::main(std::env::args_os().skip(1)).into()
}
