//! A Rust that can build wasm, and the Node packages.

use crate::shell::{command, find, output, root, run};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

pub enum Rust {
    Installed,
    /// A private toolchain in this folder.
    Conda(PathBuf),
}

impl Rust {
    pub fn with_wasm_target() -> Result<Self> {
        let has_target = |sysroot: &Path| sysroot.join("lib/rustlib").join(WASM_TARGET).is_dir();
        if output(command("rustc --print sysroot")).is_some_and(|sysroot| has_target(Path::new(&sysroot))) {
            return Ok(Self::Installed);
        }
        let advice = format!("Install Rust's {WASM_TARGET} target, then run this again.");
        if cfg!(windows) || find("micromamba").is_none() {
            run(command(&format!("rustup target add {WASM_TARGET}")), &advice)?;
            return Ok(Self::Installed);
        }
        let prefix = root().join(".tools/rust");
        if !has_target(&prefix) {
            let packages = format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}");
            let mut create = command(&format!("micromamba create -y -q -c conda-forge {packages} -p"));
            create.arg(&prefix);
            run(create, &advice)?;
        }
        Ok(Self::Conda(prefix))
    }

    pub fn cargo(&self, line: &str) -> Command {
        let mut cargo = match self {
            Self::Installed => command("cargo"),
            Self::Conda(prefix) => {
                let bin = prefix.join("bin");
                let path = std::env::var_os("PATH").unwrap_or_default();
                let folders = [bin.clone()].into_iter().chain(std::env::split_paths(&path));
                let mut cargo = Command::new(bin.join("cargo"));
                cargo.env("PATH", std::env::join_paths(folders).unwrap_or_default());
                cargo.env("RUSTC", bin.join("rustc")).env("RUSTDOC", bin.join("rustdoc")).env_remove("CARGO");
                cargo
            }
        };
        // A folder of its own: two compilers that share one rebuild each other's work.
        cargo.env("CARGO_TARGET_DIR", root().join("target/project")).args(line.split_whitespace());
        cargo
    }

    pub fn install_linters(&self) -> Result<()> {
        for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
            if output(self.cargo(&format!("{subcommand} --version"))).is_none() {
                run(command(&format!("rustup component add {component}")), &format!("Install {component}."))?;
            }
        }
        Ok(())
    }
}

/// Installs the packages locked in `folder`, unless they are there already.
pub fn install_node_packages(folder: &Path) -> Result<()> {
    let major = output(command("node --version"))
        .and_then(|text| text.trim_start_matches('v').split('.').next()?.parse::<u32>().ok());
    ensure!(major >= Some(20), "Node.js 20 or later is needed. Install it from https://nodejs.org.");
    let lock = fs::read(folder.join("package-lock.json"))?;
    let stamp = folder.join("node_modules/.installed-lock");
    if fs::read(&stamp).ok().as_ref() != Some(&lock) {
        // Scripts stay off: the package's `prepare` script is this program. The other flags undo what an
        // outer `npm pack --dry-run` or `npm install --global` passes down.
        let mut install = command("npm ci --ignore-scripts --include=dev --dry-run=false --global=false");
        install.current_dir(folder);
        run(install, "Check that the npm registry can be reached.")?;
        fs::write(stamp, lock)?;
    }
    Ok(())
}
