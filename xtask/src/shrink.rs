//! Making the wasm small.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

const NEVER_RETURN: [&str; 9] = [
    "::panicking::",
    "::panic_already_",
    "slice_error_fail",
    "slice_index_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "expect_failed",
    "::assert_failed",
    "raw_vec::handle_error",
];

/// Makes each function that starts a panic trap at once, so that wasm-opt can drop all that leads up to it.
/// A browser never shows a panic's wording anyway.
pub fn cut_panics(module: &mut Module) {
    let starts_panic = |name: &str| {
        let is_standard = ["core", "alloc", "<alloc", "std", "<std"].iter().any(|library| name.starts_with(library));
        // Only panics use `Debug` and its helpers, which tables of function pointers would otherwise keep alive.
        let is_debug = name.contains("fmt::Debug>::fmt") || name.contains("fmt::builders::");
        is_debug || is_standard && NEVER_RETURN.iter().any(|part| name.contains(part))
    };
    let functions = module.funcs.iter().filter(|function| matches!(function.kind, FunctionKind::Local(_)));
    let cut: Vec<_> = functions
        .filter(|function| function.name.as_deref().is_some_and(starts_panic))
        .map(|function| function.id())
        .collect();
    blank_source_locations(module);
    for id in cut {
        if let FunctionKind::Local(function) = &mut module.funcs.get_mut(id).kind {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// A panic's location is four words: the address and length of a file's name, a line and a column.
fn blank_source_locations(module: &mut Module) {
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { continue };
        let bytes = data.value.clone();
        for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
            let word = |index: usize| {
                bytes[at + 4 * index..][..4].iter().rev().fold(0, |word, &byte| word << 8 | usize::from(byte))
            };
            let Some(start) = word(0).checked_sub(base as usize) else { continue };
            let name = start..start.saturating_add(word(1));
            if name.len() < 300 && bytes.get(name.clone()).is_some_and(|name| name.ends_with(b".rs")) {
                data.value[name].fill(0);
                data.value[at..at + 16].fill(0);
            }
        }
    }
}

/// Numbers the imports and exports, whose names would be stored twice. Returns what to replace in the glue, in order.
pub fn shorten_names(module: &mut Module) -> Vec<(String, String)> {
    let mut renamings = Vec::new();
    for (number, import) in module.imports.iter_mut().enumerate() {
        let old = std::mem::replace(&mut import.name, format!("${number}"));
        renamings.push((format!(" {old}:"), format!(" ${number}:")));
    }
    for (number, export) in module.exports.iter_mut().filter(|export| export.name != "memory").enumerate() {
        let old = std::mem::replace(&mut export.name, format!("${number}"));
        renamings.push((format!("wasm.{old}"), format!("wasm.${number}")));
    }
    // One name can be the start of another.
    renamings.sort_by_key(|(old, _)| std::cmp::Reverse(old.len()));
    renamings
}

/// Raw LZMA, a fifth smaller than gzip. `www/src/engine/lzma.ts` reads exactly these settings.
pub fn compress(wasm: &[u8]) -> std::io::Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: 3,
        lp: 0,
        pb: 0,
        nice_len: 273,
        depth_limit: 1000,
        dict_size: 1 << 20,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(wasm)?;
    writer.finish()
}
