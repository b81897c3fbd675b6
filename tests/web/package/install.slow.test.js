// The package as a developer gets it: installed into an empty folder, with no registry.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import { html, openPage, ROOT, serve } from "../support/index.js";
import { evaluate, output } from "../support/process.js";

const scratch = mkdtempSync(join(tmpdir(), "sos-package-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

const APP = {
  "package.json": '{ "name": "app", "private": true, "type": "module" }',
  "index.html": html(
    '<script type="module" src="./main.js"></script>',
    '<link rel="icon" href="data:,">',
  ),
  "main.js": `import "sos-board";
    import { createGame } from "sos-board/engine";
    const board = document.createElement("sos-board");
    window.finished = new Promise((resolve) => board.addEventListener("sos-end", resolve))
      .then(() => createGame(board.record))
      .then((game) => game.state.over);
    Object.assign(board, { game: "3x1", seats: "strength:2 strength:12" });
    document.body.append(board);`,
};

/** A repository of the project's files as they are now, committed or not. */
async function copyToRepository() {
  const repository = join(scratch, "repository");
  const listed = await output(["git", "ls-files", "-z", "-co", "--exclude-standard"]);
  for (const file of listed.split("\0").filter((name) => name && existsSync(ROOT + name))) {
    cpSync(ROOT + file, join(repository, file));
  }
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (const args of [["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]]) {
    await output(["git", ...identity, ...args], { cwd: repository });
  }
  return repository;
}

const SOURCES = {
  async "npm pack"() {
    const printed = await output(["npm", "pack", "--pack-destination", scratch]);
    return join(scratch, printed.trim().split("\n").at(-1));
  },
  git: async () => `git+${pathToFileURL(await copyToRepository())}`,
};

async function installApp(name) {
  const cwd = mkdtempSync(join(scratch, "app-"));
  for (const [file, text] of Object.entries(APP)) writeFileSync(join(cwd, file), text);
  const source = await SOURCES[name]();
  await output(
    ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", "--allow-git=root", source],
    { cwd },
  );
  return cwd;
}

async function assertPlays(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => "finished" in window);
  assert.equal(await page.evaluate(() => window.finished), true);
}

for (const name of Object.keys(SOURCES)) {
  describe(`installed from ${name}`, () => {
    let installing;
    const app = () => {
      installing ??= installApp(name);
      return installing;
    };
    const viteOptions = async () => ({ root: await app(), configFile: false, logLevel: "error" });

    test("it brings no other package", async () => {
      const listed = await output(["npm", "ls", "--all", "--parseable"], { cwd: await app() });
      assert.match(listed, /^.*\n.*sos-board\n$/);
    });

    test("it plays a game in Node, where both entry points share one engine", async () => {
      const printed = await evaluate(
        `import * as main from "sos-board";
        import { createGame } from "sos-board/engine";
        const game = await createGame("3x3");
        while (!game.state.over) game.play(await game.bestMove());
        console.log(game.state.moves.length, game.state.draw, main.createGame === createGame);`,
        { cwd: await app() },
      );
      assert.equal(printed, "9 true true\n");
    });

    test("it plays in a page from Vite's development server", async (t) => {
      // Opened first, so that it is closed first and does not see its server go.
      const page = await openPage(t, "about:blank");
      const server = await vite.createServer({
        ...(await viteOptions()),
        server: { host: "127.0.0.1", port: 0 },
      });
      t.after(() => server.close());
      await server.listen();
      await assertPlays(page, server.resolvedUrls.local[0]);
    });

    test("it plays in a page that Vite has built", async (t) => {
      await vite.build(await viteOptions());
      const site = await serve(t, { root: join(await app(), "dist") });
      await assertPlays(await openPage(t, "about:blank"), site.url());
    });

    test("its declarations type the engine, the tag name and the events", async () => {
      const cwd = await app();
      cpSync(new URL("typed-use.ts", import.meta.url), join(cwd, "use.ts"));
      const options =
        "--noEmit --strict --skipDefaultLibCheck --target es2022 --module nodenext".split(" ");
      assert.equal(
        await output([`${ROOT}node_modules/.bin/tsc`, ...options, "use.ts"], { cwd }),
        "",
      );
    });
  });
}
