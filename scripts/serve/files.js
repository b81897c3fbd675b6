// Answers HTTP requests from a folder, for `make run` and the tests.

import { readFile } from "node:fs/promises";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * The file that a request names, as a path from "/" that cannot climb out of it.
 * @param {import("node:http").IncomingMessage} request
 */
export function requestedPath({ url = "/" }) {
  const path = posix.normalize(`/${url.split("?")[0].replaceAll("\\", "/")}`);
  return path.endsWith("/") ? `${path}index.html` : path;
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {string} path decides the content type
 * @param {string | Buffer} body
 */
export function send(response, path, body) {
  response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(body);
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {string} root
 * @param {string} path from `requestedPath`
 * @param {string} [broker] the address for a page that was built with none
 */
export async function sendFile(response, root, path, broker = "") {
  try {
    const file = await readFile(join(root, path));
    const named = () => String(file).replace('data-broker=""', `data-broker="${broker}"`);
    send(response, path, path === "/index.html" ? named() : file);
  } catch {
    response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
  }
}
