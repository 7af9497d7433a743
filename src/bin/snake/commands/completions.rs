//! `snake completions SHELL`.
//!
//! `clap_complete` offers either files or a list of words, and a `LEVEL` may be both. So its
//! scripts for bash and zsh are amended, and the tests run them in those shells.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;

use crate::catalog::built_in::built_in_names;
use crate::os::streams::print;
use crate::outcome::Outcome;

/// Bash turns to file names only when no word matches, so a built-in name could hide a file.
const BASH_FILES: &str = r#"
_snake_and_files() {
    _snake "$@"
    if [[ $2 != -* && $3 != -* && ${#COMPREPLY[@]} -gt 0 ]]; then
        local IFS=$'\n'
        COMPREPLY+=($(compgen -f -- "$2"))
    fi
}
complete -F _snake_and_files -o filenames -o bashdefault -o default snake
"#;

pub fn run(shell: Shell, cli: Command) -> Result<Outcome> {
    let names = built_in_names();
    let offer_names = |arg: Arg| match arg.get_id().as_str() {
        "level" | "levels" | "pack" => arg.value_parser(PossibleValuesParser::new(&names)),
        _ => arg,
    };
    let cli = cli.mut_subcommands(|command| command.mut_args(offer_names));
    let script = match shell {
        Shell::Zsh => for_zsh(cli, &names.join(" ")),
        Shell::Bash => generate(shell, cli.mut_args(offer_names)) + BASH_FILES,
        _ => generate(shell, cli.mut_args(offer_names)),
    };
    print(script).map(|_| Outcome::Done)
}

/// The script is made in memory, because `clap_complete` panics where a write fails.
fn generate(shell: Shell, mut cli: Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "snake", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// zsh would take a command for the optional `LEVEL` before it. So the first word completes to
/// either, and what follows a level completes as it does after `play`.
fn for_zsh(cli: Command, names: &str) -> String {
    let commands: Vec<_> = cli.get_subcommands().map(Command::get_name).collect();
    let command_or_play = format!(
        "case ${{${{(M)line[1]:#({}|help)}}:-play}} in",
        commands.join("|")
    );
    let levels = format!("_alternative 'levels:built-in level:({names})' files:file:_files");
    let script = generate(Shell::Zsh, cli);
    let first_level = script.lines().find(|line| line.starts_with("'::level"));
    let first_level = format!("{}\n", first_level.unwrap_or_default());
    let definition = format!("\n_snake_levels() {{ {levels} }}\n\n_snake() {{");
    script
        // Without the `LEVEL` before it, the command is the first word.
        .replacen(&first_level, "", 1)
        .replace("$line[2]", "$line[1]")
        // Files are offered wherever the built-in names are.
        .replace(&format!("({names})"), "_snake_levels")
        .replacen("\n_snake() {", &definition, 1)
        // The first word may be a level, and is then followed by the flags of `play`.
        .replacen(
            ":_snake_commands\"",
            ":{_snake_commands; _snake_levels}\"",
            1,
        )
        .replacen("case $line[1] in", &command_or_play, 1)
}
