// The example in which a host's own server checks every move.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { openPage, ROOT } from "../support/index.js";
import { cell, instrument, part, takeEvents } from "./boards.js";

/** Runs the example until the test ends. Returns the two links that it prints. */
async function startServer(t, game) {
  const server = spawn(process.execPath, [`${ROOT}web/examples/own-server/server.js`], {
    env: { ...process.env, HOST: "127.0.0.1", PORT: "0", GAME: game },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const links = [];
  for await (const line of createInterface(server.stdout)) if (links.push(line) === 2) break;
  return links;
}

/** A connection to `link` that can be cut and mended. */
async function wireTo(t, link) {
  const address = new URL(link);
  const { port } = address;
  const sockets = [];
  let whole = true;
  const relay = createServer((socket) => {
    if (!whole) return socket.destroy();
    const onward = connect(port, "127.0.0.1");
    for (const end of [socket, onward]) sockets.push(end.on("error", () => {}));
    socket.pipe(onward).pipe(socket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  address.port = relay.address().port;
  return {
    link: address.href,
    setWhole(value) {
      whole = value;
      for (const socket of sockets.splice(0)) socket.destroy();
    },
  };
}

test("the server takes only a legal move, from the seat whose turn it is", async (t) => {
  const [first, second] = await startServer(t, "3x1");
  const post = async (link, move) =>
    (await fetch(`${link}play/${move}`, { method: "POST" })).status;
  for (const [link, move, status] of [
    [second, "Sa1", 409],
    [new URL("/nobody/", first), "Sa1", 404],
    [first, "Sd1", 422],
    [first, "Sa1", 200],
    [first, "Ob1", 409],
    [second, "Oa1", 422],
    [second, "Ob1", 200],
    [first, "Sc1", 200],
    [first, "Sc1", 409],
  ]) {
    assert.equal(await post(link, move), status, move);
  }
});

test("both boards get every move and the end, though one is cut off meanwhile", async (t) => {
  const links = await startServer(t, "7x1");
  const wire = await wireTo(t, links[1]);
  const options = { init: instrument, allowErrors: [/net::ERR_/] };
  const pages = [await openPage(t, links[0], options), await openPage(t, wire.link, options)];
  const [ana, ben] = pages;
  const waitFor = (page, status) => part(page, "status").getByText(status).waitFor();
  async function play(page, move) {
    await waitFor(page, /Your turn|You play again/);
    await cell(page, move.slice(1)).press(move[0]);
    await page.waitForFunction((move) => board.state.moves.includes(move), move);
  }

  await play(ana, "Sa1");
  await play(ben, "Sg1");
  await play(ana, "Se1");
  await play(ben, "Sc1");
  wire.setWhole(false);
  await ben.getByText("Not connected.").waitFor();
  for (const move of ["Ob1", "Od1", "Of1"]) await play(ana, move);
  assert.equal(await ben.evaluate(() => board.cursor), 4);
  wire.setWhole(true);
  await waitFor(ben, "Player 1 wins!");

  for (const page of pages) {
    const heard = (await takeEvents(page)).filter(({ name }) => name === "move" || name === "end");
    const told = heard.map(({ name, detail }) => detail.move ?? name).join(" ");
    assert.equal(told, "Sa1 Sg1 Se1 Sc1 Ob1 Od1 Of1 end");
  }
});
