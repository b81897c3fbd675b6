// `make prove` and `make check-proof`, on boards that the solver settles alone.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { folderOf, output, run } from "../support/process.js";
import { ROOT } from "../support/server.js";

const make = (target, settings) => [
  "make",
  target,
  ...Object.entries(settings).map(([name, value]) => `${name}=${value}`),
];
const linesOf = (text) => text.trimEnd().split("\n");
const read = (path) => linesOf(readFileSync(path, "utf8"));
const jobOf = (line) => line.split("\t", 2).join();

function filesOf(t) {
  const folder = join(folderOf(t), "new folder");
  return { JOURNAL: join(folder, "a.journal"), PROOF: join(folder, "a.proof") };
}

/** The solver, except that it gives up wherever the record has fewer than so many moves. */
function solverFrom(t, moves) {
  const script = `[ "$(echo "$2" | grep -o ' [SO][a-z]' | wc -l)" -lt ${moves} ] || exec build/sos "$@"
    printf 'unfinished with a value from -9 to 9\\nnodes 1000\\nseconds 1\\n'`;
  return `sh ${join(folderOf(t, { script }), "script")}`;
}

async function expectProof(t, settings) {
  const { JOURNAL, PROOF } = filesOf(t);
  const [value] = linesOf(await output(["build/sos", "solve", settings.RECORD]));
  const printed = await output(make("prove", { JOURNAL, JOBS: 2, ...settings }));
  assert.equal(linesOf(printed).at(-1), value);
  assert.match(read(JOURNAL).join(), /unfinished/);
  assert.equal(linesOf(await output(make("check-proof", { PROOF }))).at(-1), value);
}

test("jobs that run out of nodes are split until the value is proved", (t) =>
  expectProof(t, { RECORD: "7x3 simple", BUDGET: 1 }));

for (const [RECORD, moves] of [
  ["7x1 simple word=OSO", 2],
  ["3x3 simple diagonals=off", 1],
  ["3x1 simple Sa1", 9],
  ["6x1 Sa1 Sd1 Sf1", 9],
  ["3x3 per-line start=SOS/O--/S-S mover=2 turns=2", 2],
]) {
  test(`jobs find the value of "${RECORD}", and its proof holds`, (t) =>
    expectProof(t, { RECORD, SOLVER: solverFrom(t, moves) }));
}

test("the replies of a long job take the proof a round deeper, with no more jobs", async (t) => {
  const { JOURNAL, PROOF } = filesOf(t);
  const script = 'build/sos "$@" | sed "s/^nodes .*/nodes 9000000/"';
  const SOLVER = `sh ${join(folderOf(t, { script }), "script")}`;
  await output(make("prove", { RECORD: "7x2 simple", JOURNAL, SOLVER }));
  assert.equal(read(JOURNAL).length, 2);
  assert.equal(read(PROOF).filter((line) => /^upper \w+ \w+$/.test(line)).length, 8);
  assert.equal(linesOf(await output(make("check-proof", { PROOF }))).at(-1), "value -1");
});

test("jobs are shared among the machines", async (t) => {
  // This stands in for ssh to a machine with no SHELL: it notes the name, and runs the job here.
  const script = 'echo "$1" >>"$0.log"; shift 2; exec env -u SHELL sh -c "$*"';
  const ssh = join(folderOf(t, { script }), "script");
  const MACHINES = `sh ${ssh} one,sh ${ssh} two`;
  await expectProof(t, { RECORD: "7x2 simple", SOLVER: solverFrom(t, 1), JOBS: 1, MACHINES });
  assert.deepEqual(new Set(read(`${ssh}.log`)), new Set(["one", "two"]));
});

test("a solve that is killed goes on from its journal, and does no job twice", async (t) => {
  const { JOURNAL } = filesOf(t);
  const [program, ...args] = make("prove", {
    RECORD: "7x2 simple",
    JOURNAL,
    SOLVER: solverFrom(t, 1),
    JOBS: 2,
  });
  const first = spawn(program, args, { cwd: ROOT, detached: true });
  for await (const line of createInterface(first.stderr)) if (Number.parseInt(line, 10) >= 3) break;
  process.kill(-first.pid, "SIGKILL");
  await once(first, "exit");

  // A copy, in which the kill has also cut the last line short.
  const [last, ...whole] = read(JOURNAL).reverse();
  const kept = [...whole.reverse(), last.slice(0, last.indexOf("nodes") + 7)];
  const copy = `${JOURNAL}.copy`;
  writeFileSync(copy, kept.join("\r\n"));
  const printed = await output([program, ...args, `JOURNAL=${copy}`]);
  assert.equal(linesOf(printed).at(-1), "value -1");
  const lines = read(copy).map((line) => line.replace("\r", ""));
  assert.deepEqual(lines.splice(0, kept.length), kept);
  const jobs = [...whole, ...lines].map(jobOf);
  assert.ok(lines.length > 0);
  assert.equal(new Set(jobs).size, jobs.length);
});

test("what cannot be proved is refused with the cause, and no file is spoiled", async (t) => {
  const JOURNAL = join(folderOf(t, { notes: "My notes" }), "notes");
  const fresh = filesOf(t);
  for (const [settings, cause] of [
    [{ RECORD: "3x3", JOURNAL }, /Line 1 is not the result of a job/],
    [{ RECORD: "3x3" }, /JOURNAL.*is needed/],
    [{ ...fresh, RECORD: "3x3 Sa1 Sa1" }, /taken/],
    [{ ...fresh, RECORD: "3x3 players=3" }, /two players/],
    [{ ...fresh, RECORD: "3x1 Sa1 Ob1 Sc1" }, /over/],
    [{ ...fresh, RECORD: "3x3", JOBS: 0 }, /JOBS/],
    [{ ...fresh, RECORD: "3x3", BUDGET: "1e6" }, /BUDGET/],
    [{ ...fresh, RECORD: "3x3", SOLVER: "false" }, /job failed/],
    [{ ...fresh, RECORD: "3x3", MACHINES: "true one" }, /no result/],
    [{ ...filesOf(t), RECORD: "3x3", SOLVER: "echo seconds" }, /no result/],
  ]) {
    const { status, stderr } = await run(make("prove", settings));
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
  }
  assert.deepEqual(read(JOURNAL), ["My notes"]);
});

test("the check fails if a leaf is wrong or unsolved, and says when it is partial", async (t) => {
  const folder = folderOf(t, {
    right: "record 7x1 simple once\nvalue 1\nlower Sd1\nupper\n",
    wrong: "record 7x1 simple once\nvalue 1\nlower Sc1\nupper\n",
  });
  const check = (name, more) => run(make("check-proof", { PROOF: join(folder, name), ...more }));
  assert.match((await check("right", { SHARE: "50%" })).stdout, /confirms 1 .*\n.*if the others/);
  for (const [result, cause] of [
    [await check("wrong"), /does not agree.*Sc1/],
    [await check("right", { SOLVER: "false" }), /2 leaves to go/],
    [await check("right", { SHARE: 101 }), /percentage/],
  ]) {
    assert.notEqual(result.status, 0);
    assert.match(result.stderr, cause);
  }
});
