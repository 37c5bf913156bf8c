//! A static server for `dist/`, on this machine only.

use anyhow::{Result, anyhow};
use std::fs::File;
use std::path::{Component, Path};
use tiny_http::{Header, Response, ResponseBox, Server};

const DEFAULT_PORT: u16 = 8080;

pub fn dist(port: Option<u16>) -> Result<()> {
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = match port {
        Some(port) => listen(port),
        None => listen(DEFAULT_PORT).or_else(|_| listen(0)),
    };
    let server = server.map_err(|error| anyhow!("cannot listen ({error}). Choose another port with --port N."))?;
    println!("Puzzle Lab is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(request.url());
        let response = response.unwrap_or_else(|| Response::from_string("Not found").with_status_code(404).boxed());
        // A browser that hangs up early is no reason to stop.
        request.respond(response).ok();
    }
    Ok(())
}

fn file(url: &str) -> Option<ResponseBox> {
    let name = url.split('?').next()?.trim_start_matches('/');
    let name = Path::new(if name.is_empty() { "index.html" } else { name });
    if !name.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let media_type = match name.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "json" | "webmanifest" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        _ => "text/plain; charset=utf-8",
    };
    let response = Response::from_file(File::open(Path::new("dist").join(name)).ok()?);
    Some(response.with_header(Header::from_bytes("Content-Type", media_type).ok()?).boxed())
}
