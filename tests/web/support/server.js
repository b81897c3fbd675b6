import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { sendFile } from "../../../scripts/serve/files.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${ROOT}build/site`;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Two builds can have files of one size and time, which a browser must not take for the same. */
const NO_CACHING = { etag: false, lastModified: false, cacheControl: false };

/**
 * Serves the built site on a free port until the test `t` ends. Each call is a new origin.
 *
 * `pages` maps paths such as "/host.html" to bodies, which take the place of files, and `headers`
 * go with every response. `prefix`, such as "/games/sos", moves everything under that path. The
 * result's `pages` and `root` may be changed while it runs, and `requests` lists the paths asked for.
 * `intercept(request, response)` may be set too, to answer first: it returns whether it has.
 */
export async function serve(t, { root = SITE, pages = {}, headers = {}, prefix = "" } = {}) {
  const server = createServer((request, response) => {
    const fullPath = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const path = fullPath.slice(prefix.length);
    site.requests.push(fullPath);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (fullPath === "/favicon.ico") response.writeHead(204).end();
    else if (site.intercept?.(request, response)) return;
    else if (!fullPath.startsWith(`${prefix}/`)) response.writeHead(404).end();
    else if (path in site.pages) {
      const type = TYPES[extname(path)] ?? "text/plain";
      response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(site.pages[path]);
    } else {
      request.url = path;
      sendFile(request, response, { root: site.root, broker: site.brokerAddress, ...NO_CACHING });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    server,
    origin,
    root,
    pages,
    requests: [],
    url: (path = "") => `${origin}${prefix}/${path.replace(/^\//, "")}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  // Pages close first, since one may still be fetching a part of itself. A failed hook skips this
  // one, and the server must not then keep the process alive.
  t?.after(() => {
    server.unref();
    t.after(site.close);
  });
  return site;
}

/** For a program that cannot choose its own. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A whole, accessible HTML document around `body`. */
export function html(body, head = "") {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">${head}</head>
<body>${body}</body></html>`;
}
