const C_HEADER = "engine/sos.h";

/** @param {string[]} folders */
const inPage = (...folders) => folders.map((folder) => `web/page/${folder}`);

/**
 * What each folder may import from outside itself: folders, single files or packages. A subfolder
 * that is listed may import what its parent may, but of the rest of its parent only what it names.
 * The WASM sees the game only through the public header, and the page sees the element as any other
 * host would.
 * @type {Record<string, string[]>}
 */
export const LAYERS = {
  [C_HEADER]: [],
  "engine/rules/": [C_HEADER],

  "engine/search/": [C_HEADER, "engine/rules/"],
  "engine/search/core/": [],
  "engine/search/exact/": ["engine/search/core/"],
  "engine/search/estimate/": ["engine/search/core/", "engine/search/exact/"],
  "engine/search/control/": ["engine/search/core/", "engine/search/exact/"],
  "engine/search/play/": ["engine/search/core/", "engine/search/exact/", "engine/search/estimate/"],

  "engine/analysis/": [C_HEADER, "engine/rules/", "engine/search/"],
  "engine/protocol/": [C_HEADER, "engine/rules/"],
  "engine/cli/": [C_HEADER, "engine/rules/", "engine/protocol/", "engine/search/core/random.h"],
  "engine/wasm/": [
    C_HEADER,
    "engine/rules/record/",
    "engine/rules/error.h",
    "engine/rules/queries.h",
    "engine/rules/text.h",
    "engine/rules/utf8.h",
  ],

  "web/engine/": ["#embedded"],

  "web/common/": ["web/engine/types.js"],

  "web/board/": ["web/common/", "web/engine/"],
  "web/board/jsx.d.ts": ["web/board/", "react"],
  "web/board/locales/": [],
  "web/board/model/": ["web/board/locales/"],
  "web/board/text/": ["web/board/locales/", "web/board/model/"],
  "web/board/canvas/": ["web/board/model/"],
  "web/board/parts/": [
    "web/board/model/",
    "web/board/text/",
    "web/board/canvas/",
    "web/board/styles/",
  ],

  "web/puzzle/jsx.d.ts": ["web/puzzle/", "web/board/jsx.js", "react"],
  "web/puzzle/": ["web/common/", "web/board/index.js", "web/board/locales/"],

  "web/page/": [
    "web/puzzle/",
    "web/common/",
    "web/board/index.js",
    "web/board/locales/",
    "web/engine/index.js",
    "web/engine/engine.js",
  ],
  "web/page/store/": [
    "idb",
    ...inPage("game/keeper.js", "apart/model/", "tournament/model/saved.js"),
  ],
  "web/page/ui/": inPage("locales/"),
  "web/page/game/": inPage("store/", "ui/", "opponents/cast.js"),
  "web/page/app/": inPage("locales/", "store/", "ui/", "game/"),
  "web/page/opponents/": inPage("store/", "ui/", "game/", "app/"),
  "web/page/panels/": inPage("store/", "ui/", "game/", "app/"),
  "web/page/apart/": [
    ...inPage("store/", "ui/", "game/", "app/", "dialogs/"),
    ...["@msgpack/msgpack", "@noble/", "mqtt", "uqr"],
  ],
  "web/page/apart/model/": [],
  "web/page/apart/carriers/": inPage("apart/model/"),
  "web/page/tournament/": [
    ...inPage("store/", "ui/", "game/", "app/", "dialogs/", "panels/", "apart/"),
    "@msgpack/msgpack",
  ],

  "web/site/": ["web/page/store/settings.js"],
  "web/embed/": ["web/board/index.js"],
  "web/examples/own-server/": ["node:", "sos-board/engine"],
  "web/examples/": ["web/page/app/links.js", "web/page/store/settings.js"],
};
