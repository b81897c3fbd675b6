import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { ROOT } from "./server.js";

/** The first of the programs `names` that is installed, or undefined. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin", `${ROOT}build/servers`];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A folder that holds `files`, by path and content, until the test `t` ends. */
export function folderOf(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sos-"));
  // Last of all, when no program that the test started can still write to it.
  t.after(() => t.after(() => rmSync(folder, { recursive: true })));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs a program to its end, by default at the top of the project. */
export async function run([program, ...args], { input = "", ...options } = {}) {
  const child = spawn(program, args, { cwd: ROOT, ...options });
  // A program may exit before it has read everything.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

/** The same, but returns the output alone, and throws if the program fails. */
export async function output(command, options) {
  const { status, stdout, stderr } = await run(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} gave ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * Starts a server, which is killed when the test `t` ends, and waits until it prints a line that
 * matches `ready`. The result has that match, the `lines` so far, `printed(pattern)` to wait for
 * another, and `stop(signal)`, which gives the exit status.
 */
export async function launch(t, [program, ...args], { ready, ...options }) {
  const child = spawn(program, args, options);
  await once(child, "spawn");
  const ended = once(child, "close");
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    return (await ended)[0];
  };
  t.after(() => stop());

  const lines = [];
  const news = new EventTarget();
  for (const stream of [child.stdout, child.stderr]) {
    createInterface(stream).on("line", (line) => {
      lines.push(line);
      news.dispatchEvent(new Event("line"));
    });
  }
  async function printed(pattern) {
    while (!lines.some((line) => pattern.test(line))) {
      const isOver = await Promise.race([once(news, "line").then(() => false), ended]);
      if (isOver) throw new Error(`${program} stopped:\n${lines.join("\n")}`);
    }
    return lines.find((line) => pattern.test(line)).match(pattern);
  }
  return { pid: child.pid, lines, printed, stop, match: await printed(ready) };
}

/** Runs an ES module, given as text, in a Node of its own. */
export function evaluate(source, { flags = [], ...options } = {}) {
  return output([process.execPath, ...flags, "--input-type=module", "-e", source], options);
}
