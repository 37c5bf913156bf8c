//! Installing the documentation generators and browsers that the compatibility tests use, and running those tests.

use crate::browsers;
use crate::shell::{command, find, node_tool, root, run};
use crate::toolchain::install_node_packages;
use anyhow::Result;
use std::path::Path;

const MDBOOK: &str = "0.5.4";
const HOSTS: &str = "examples/hosts";

pub fn run_all() -> Result<()> {
    browsers::install_others()?;
    install_node_packages(&root().join(HOSTS))?;
    install_mdbook()?;
    install_mkdocs()?;
    let mut playwright = node_tool("playwright test -c www/compat");
    playwright.envs(browsers::chromium()?);
    run(playwright, "Run one test again with `npx playwright test -c www/compat -g NAME`.")
}

fn install_mdbook() -> Result<()> {
    if Path::new(".tools/mdbook/bin/mdbook").exists() {
        return Ok(());
    }
    let install = format!(
        "cargo install mdbook --version {MDBOOK} --debug --no-default-features --features search --root .tools/mdbook"
    );
    run(command(&install), "Check that crates.io can be reached.")
}

fn install_mkdocs() -> Result<()> {
    if Path::new(".tools/mkdocs/bin/mkdocs").exists() {
        return Ok(());
    }
    let advice = "Install Python 3 with its venv module.";
    let create = || run(command("python3 -m venv --clear .tools/mkdocs"), advice);
    create().or_else(|error| {
        if find("apt-get").is_some() {
            browsers::apt_install("python3-venv", advice).and_then(|()| create())
        } else {
            Err(error)
        }
    })?;
    run(
        command(&format!(".tools/mkdocs/bin/pip install --quiet -r {HOSTS}/mkdocs/requirements.txt")),
        "Check that PyPI can be reached.",
    )
}
