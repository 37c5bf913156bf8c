import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
};

/** A plain static host for `folder`, which also answers under /a/b/. `pages` adds or replaces files. */
export async function serve(folder) {
  const pages = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/^\/a\/b\//, "/").replace(/\/$/, "/index.html");
    const file = join(folder, path);
    const page =
      pages.get(path) ?? (existsSync(file) && statSync(file).isFile() ? { body: readFileSync(file) } : undefined);
    requests.push(request.url);
    response.writeHead(page ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      ...page?.headers,
    });
    response.end(page?.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, pages, requests, close };
}
