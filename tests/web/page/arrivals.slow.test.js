import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecordTable } from "../support/data.js";
import { savedGame, visit } from "./support.js";

const storage = {
  ...savedGame("a", "4x4 general once Sa1 Ob2"),
  // The advice to save a backup would pass for the page's answer.
  "sos:settings:page": '{"format":1,"toldToSave":true}',
};

/** Gives the page bytes in one of the ways that they can arrive, and waits for its answer. */
async function deliver([way, bytes]) {
  const board = document.querySelector("sos-board");
  const data = new DataTransfer();
  const text = new TextDecoder().decode(new Uint8Array(bytes));
  const before = "7x1 general once Og1";
  board.record = before;
  document.querySelector("#notices button")?.click();
  if (way === "file") {
    data.items.add(new File([new Uint8Array(bytes)], "game.txt"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
  } else if (way === "paste") {
    data.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }));
  } else {
    location.hash = encodeURIComponent(text);
  }
  const warning = () => document.querySelector("#notices p")?.textContent;
  const giveUp = Date.now() + 10_000;
  while (board.record === before && !warning() && Date.now() < giveUp)
    await new Promise((next) => setTimeout(next));
  return warning() ?? board.record;
}

/** In an address a record needs a size, or it reads as a comment or as the name of a link. */
const fitsInAddress = (text) =>
  /(^|\s)\d+\s?x\s?\d+(\s|$)/i.test(text) && !/#|%23|^\w+=/.test(text);

test("records as people bring them read the same by file, paste and link", async (t) => {
  // Between people, since a computer's move would pass for the page's answer.
  const page = await visit(t, { storage });
  const waysOf = (bytes) => {
    const isText = !/[\0\uFFFD]/.test(String(bytes)) && bytes.length > 0;
    // A pasted link to a puzzle, a lesson or a room opens that, and not just its game.
    if (!isText || /#(puzzle|lessons|play-)/.test(String(bytes))) return ["file"];
    return fitsInAddress(String(bytes)) ? ["file", "paste", "link"] : ["file", "paste"];
  };
  const deliverAll = async (bytes) => {
    const answers = [];
    for (const way of waysOf(bytes)) answers.push(await page.evaluate(deliver, [way, [...bytes]]));
    return answers;
  };
  const causeOf = (warning) => warning.split("cannot be opened")[1];
  for (const [bytes, record] of readRecordTable("records-accepted.tsv")) {
    for (const answer of await deliverAll(bytes)) assert.equal(answer, record, String(bytes));
  }
  for (const [bytes, , word] of readRecordTable("records-refused.tsv")) {
    const [answer, ...others] = await deliverAll(bytes);
    // The engine takes only UTF-8, but the page reads a file as its byte order mark says.
    if (/^(fffe|feff)/.test(Buffer.from(bytes).toString("hex"))) {
      const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-16be").decode(bytes);
      assert.equal(answer, (await deliverAll(Buffer.from(text)))[0]);
      continue;
    }
    assert.ok(answer.includes("cannot be opened") && answer.includes(word), `${bytes}: ${answer}`);
    for (const other of others) assert.equal(causeOf(other), causeOf(answer), String(bytes));
  }
  assert.match(await page.evaluate(deliver, ["file", Array(66_000).fill(32)]), /64 KiB/);
});
