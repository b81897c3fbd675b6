// Answers HTTP requests from a folder, for `make run` and the tests.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import send from "send";

const PAGE = ["/", "/index.html"];

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @param {import("send").SendOptions & { root: string, broker?: string }} options `broker` is the
 *   address for a page that was built with none.
 */
export async function sendFile(request, response, { broker, ...options }) {
  const [path] = String(request.url).split("?");
  const page =
    broker &&
    PAGE.includes(path) &&
    (await readFile(join(options.root, "index.html"), "utf8").catch(() => ""));
  if (page) {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(page.replace('data-broker=""', `data-broker="${broker}"`));
  } else {
    send(request, path, options).pipe(response);
  }
}
