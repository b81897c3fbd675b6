// Answers HTTP requests from a folder.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { contentType } from "mime-types";
import Negotiator from "negotiator";
import send from "send";
import { ADDRESSED, withAddresses } from "./addresses.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

/** The endings of the copies that scripts/build/compress.js makes, the smallest first. */
const ENCODINGS = { br: ".br", gzip: ".gz" };

const NOT_FOUND = "404.html";

/** Any other path is left to `send`, which knows what to refuse. */
const PLAIN_PATH = /^(\/[\w-]+)+\.\w+$/;

/** @param {IncomingMessage} request */
export const pathOf = ({ url = "" }) => url.split("?")[0].replace(/\/$/, "/index.html");

/** @type {(request: IncomingMessage, root: string) => boolean} A browser asks for no page of the site. */
const isLostVisitor = (request, root) =>
  Boolean(request.headers.accept?.includes("text/html")) &&
  /^[\w/-]+(\.\w+)?$/.test(pathOf(request)) &&
  !existsSync(join(root, pathOf(request))) &&
  existsSync(join(root, NOT_FOUND));

/**
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {import("send").SendOptions & { root: string, url?: string, broker?: string }} options
 *   with the addresses for a site that was built with none
 */
export async function sendFile(request, response, { url, broker, ...options }) {
  const path = pathOf(request);
  const file = PLAIN_PATH.test(path) && join(options.root, path);
  if (isLostVisitor(request, options.root)) {
    const page = await readFile(join(options.root, NOT_FOUND));
    const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
    return void response.writeHead(404, headers).end(page);
  }
  if (!file || !existsSync(file)) return void send(request, path, options).pipe(response);

  const accepted = new Negotiator(request).encodings();
  response.setHeader("content-type", contentType(extname(path)) || "application/octet-stream");
  response.setHeader("vary", "accept-encoding");
  if (ADDRESSED.test(path)) {
    const text = withAddresses(await readFile(file, "utf8"), { url, broker });
    if (!accepted.includes("gzip")) return void response.end(text);
    return void response.setHeader("content-encoding", "gzip").end(gzipSync(text));
  }

  const [encoding, ending = ""] =
    Object.entries(ENCODINGS).find(
      ([name, suffix]) => accepted.includes(name) && existsSync(file + suffix),
    ) ?? [];
  if (encoding) response.setHeader("content-encoding", encoding);
  send(request, path + ending, options).pipe(response);
}
