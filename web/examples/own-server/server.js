// A server that holds one game for two, and checks every move with the engine.
// Run it with `node server.js`, and give each player one of the two links that it prints.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { createGame } from "sos-board/engine";

const { HOST = "127.0.0.1", PORT = "8080", GAME = "5x5" } = process.env;
const page = readFileSync(new URL("index.html", import.meta.url));
const script = readFileSync(createRequire(import.meta.url).resolve("sos-board/sos-board.js"));

const game = await createGame(GAME);
/** A seat's secret is all that lets anyone move in it. @type {string[]} */
const secrets = [randomUUID(), randomUUID()];
/** @type {Map<import("node:http").ServerResponse, number>} Each open stream, with its seat. */
const streams = new Map();

/** Every message has the whole game, so one that is lost or repeated does no harm. */
function broadcast() {
  for (const [stream, seat] of streams) {
    stream.write(`data: ${JSON.stringify({ seat, record: game.record })}\n\n`);
  }
}

const server = createServer((request, response) => {
  /** @type {(status: number, body: string | Buffer, type?: string) => void} */
  const reply = (status, body, type = "text/plain") =>
    void response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
  const [, secret, action, move] = String(request.url).split(/[/?]/);
  const seat = secrets.indexOf(secret);

  if (seat < 0) return reply(404, "There is no such seat.");
  if (action === "sos-board.js") return reply(200, script, "text/javascript");
  if (action === "events") {
    streams.set(response.writeHead(200, { "content-type": "text/event-stream" }), seat);
    response.on("close", () => streams.delete(response));
    return broadcast();
  }
  if (action !== "play" || request.method !== "POST") return reply(200, page, "text/html");
  if (game.state.mover !== seat) return reply(409, "It is not your turn.");
  if (!game.legalMoves().includes(move)) return reply(422, "That move is not legal.");
  game.play(move);
  broadcast();
  reply(200, "");
});

server.listen(Number(PORT), HOST, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const secret of secrets) console.log(`http://${HOST}:${port}/${secret}/`);
});
