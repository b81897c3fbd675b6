import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, play, press, reload, savedGame, visit } from "./support.js";

function recordNotes() {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes.push(this.frequency.value);
    start.call(this, when);
  };
}

test("sounds are off at first; once on, a letter, a point and the end each have their own", async (t) => {
  const page = await visit(t, { init: recordNotes, storage: savedGame("a", "5x1 general once") });
  const notesOf = async (move) => {
    await play(page, move);
    return page.evaluate(() => window.notes.splice(0));
  };
  assert.deepEqual(await notesOf("Sa1"), []);
  await press(page, "Menu", "Settings");
  await page.getByLabel("Sounds").check();
  await confirm(page, "Close");
  await reload(page);

  const letter = await notesOf("Ob1");
  const point = await notesOf("Sc1");
  assert.deepEqual(await notesOf("Sd1"), letter);
  const end = await notesOf("Se1");
  assert.ok(letter.length > 0 && point.length > letter.length && end.length > point.length);
});
