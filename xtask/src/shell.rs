//! Finding and running other programs.

use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> PathBuf {
    // The variable at run time is right even when a built checkout has been moved.
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    let manifest = Path::new(&manifest);
    manifest.parent().unwrap_or(manifest).to_owned()
}

pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    std::env::split_paths(&std::env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{program}{ending}"))))
        .find(|path| path.is_file())
}

/// A command from words separated by spaces. Add paths with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command.args(words);
    command
}

/// A program from the project's own `node_modules`.
pub fn node_tool(line: &str) -> Command {
    command(&format!("npm exec --no -- {line}"))
}

/// Runs a step; `advice` says what to do if it fails.
pub fn run(mut command: Command, advice: &str) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("» {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => bail!("`{line}` failed. {advice}"),
        Err(error) => bail!("`{line}` could not start ({error}). {advice}"),
    }
}

/// What a command prints, if it succeeds.
pub fn output(mut command: Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
