import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import test from "node:test";
import { readDataLines } from "../support/data.js";
import { output, run } from "../support/process.js";
import { ROOT } from "../support/server.js";

const ENGINE = [process.execPath, "scripts/engine.js"];

test("scripts/engine.js holds the shared transcript", async () => {
  const lines = readDataLines("protocol.txt");
  const marked = (mark) => lines.filter((line) => line[0] === mark).map((line) => line.slice(2));
  const printed = await output(ENGINE, { input: `${marked(">").join("\n")}\n` });
  const replies = printed.split("\n").filter((line) => line && !line.startsWith("info"));
  const patterns = marked("<");
  for (const [index, pattern] of patterns.entries()) {
    assert.match(replies[index] ?? "", new RegExp(`^(${pattern})$`));
  }
  assert.equal(replies.length, patterns.length);
});

test("it takes CRLF, a last line with no end, and goes on after a line too long", async () => {
  const input = `position 3x1 Sa1 Ob1\r\nposition 4x4${" ".repeat(1e6)}Sa1\r\ngo`;
  assert.match(await output(ENGINE, { input }), /^error .*65600.*\n(info\n)*bestmove Sc1\n$/);
});

test("it refuses an endless line at once, and echoes no control character", async (t) => {
  const engine = spawn(ENGINE[0], ENGINE.slice(1), { cwd: ROOT });
  t.after(() => engine.stdin.end());
  const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
  engine.stdin.write(`\x1b[2J\n${"x".repeat(70_000)}`);
  assert.match((await replies.next()).value, /^error "\ufffd\[2J" is not a request/);
  assert.match((await replies.next()).value, /^error .*65600/);
});

for (const [program, ...args] of [ENGINE, ["build/sos", "engine"]]) {
  test(`stop ends a search that is under way in ${args[0]}`, async (t) => {
    const engine = spawn(program, args, { cwd: ROOT });
    t.after(() => engine.kill());
    const replies = createInterface(engine.stdout)[Symbol.asyncIterator]();
    engine.stdin.write("position 7x7\nisready\nsolve movetime 86400000\nst");
    assert.equal((await replies.next()).value, "readyok");
    engine.stdin.write("op\nposition 4x3\nsolve movetime 86400000\n");
    assert.match((await replies.next()).value, / unfinished$/);
    assert.match((await replies.next()).value, /^value 0 nodes \d+$/);
  });
}

test("it refuses bad options with status 2", async () => {
  for (const [options, cause] of [
    [["--level", "3"], /--level is gone.*strengths 2, 6, 8, 9 and 12/],
    [["--strength", "13"], /--strength .*"13"/],
    [["--seed", "4294967296"], /--seed .*"4294967296"/],
    [["--depth"], /--depth/],
  ]) {
    const { status, stderr } = await run([...ENGINE, ...options]);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("it gives up a search whose reply nobody is left to read", async () => {
  const engine = spawn(ENGINE[0], ENGINE.slice(1), { cwd: ROOT });
  engine.stdin.end("\uFEFFsos\nposition 7x7\nsolve movetime 86400000\nquit\n");
  assert.match(String(await once(engine.stdout, "data")), /^sosok\n/);
  engine.stdout.destroy();
  assert.deepEqual(await once(engine, "exit"), [1, null]);
});
