// The checks that CI relies on to fail.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import test from "node:test";
import { folderOf, run } from "../support/process.js";
import { ROOT } from "../support/server.js";

const script = (name, ...args) => [process.execPath, `${ROOT}scripts/${name}`, ...args];

test("the size check fails past the limit", async (t) => {
  const cwd = folderOf(t, {
    "build/package/sos-board.js": randomBytes(96_000),
    "build/package/index.js": "",
    "build/package/shared.js": "",
  });
  const { status, stdout } = await run(script("check/size.js"), { cwd });
  assert.equal(status, 1);
  assert.match(stdout, /^sos-board\.js: \d+ bytes gzipped, OVER/);
});

test("the import check finds each way of pointing the wrong way", async (t) => {
  const cwd = folderOf(t, {
    "engine/rules/a.c": '#include "sos.h"\n#include "search/a.h"\n#include "../cli/a.h"\n',
    "engine/cli/a.h": '#include "sos.h"\n',
    "web/engine/a.js": 'import {\n  b,\n} from "../board/b.js";\nawait import("../page/c.js");\n',
    "web/board/b.js": 'import "lit";\nimport { a } from "../engine/a.js";\n',
    "web/page/c.js": '/** @import { B } from "../board/b.js" */\nimport "../board/index.js";\n',
    "web/stray/d.js": "",
    "engine/search/core/a.c": '#include "rules/a.h"\n#include "search/exact/a.h"\n',
    "engine/search/exact/a.c": '#include "search/core/a.h"\n#include "search/a.h"\n',
  });
  const { status, stderr } = await run(script("check/imports.js"), { cwd });
  assert.equal(status, 1);
  assert.deepEqual(stderr.trim().split("\n").sort(), [
    "engine/rules/a.c may not import engine/cli/a.h",
    "engine/rules/a.c may not import engine/search/a.h",
    "engine/search/core/a.c may not import engine/search/exact/a.h",
    "engine/search/exact/a.c may not import engine/search/a.h",
    "web/board/b.js may not import lit",
    "web/engine/a.js may not import web/board/b.js",
    "web/engine/a.js may not import web/page/c.js",
    "web/page/c.js may not import web/board/b.js",
    "web/stray/d.js is in no layer; add its folder to scripts/check/layers.js",
  ]);
});
