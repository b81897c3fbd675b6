import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./server.js";

/** The first of the programs `names` that is installed, or undefined. */
export function findProgram(...names) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A folder that holds `files`, by path and content, until the test `t` ends. */
export function folderOf(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sos-"));
  t.after(() => rmSync(folder, { recursive: true }));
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

/** Runs an ES module, given as text, in a Node of its own. */
export function evaluate(source, { flags = [], ...options } = {}) {
  return output([process.execPath, ...flags, "--input-type=module", "-e", source], options);
}
