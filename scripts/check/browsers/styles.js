// Finds each property, value, function, unit, selector and at-rule in the stylesheets of web/.

import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { parse } from "postcss";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */
/** @import { Use } from "./index.js" */

/** @type {(text: string, pattern: RegExp) => string[]} */
const all = (text, pattern) => text.match(pattern) ?? [];

/**
 * @param {import("postcss").Container} container
 * @param {CompatData["css"]} css
 * @returns {Generator<Use>}
 */
function* usesIn(container, css) {
  const { properties, selectors, types } = css;
  /** @type {Record<string, Identifier>} MDN files most functions under the type that they give. */
  const functions = Object.assign({}, types.color, types.image, types["basic-shape"], types);

  for (const node of container.nodes ?? []) {
    const place = `${relative(".", node.source?.input.from ?? "")}:${node.source?.start?.line}`;
    /** @type {(name: string, entry?: Identifier) => Use} */
    const use = (name, entry) => ({ place, name, entry });

    if (node.type === "decl") {
      const { prop, value } = node;
      yield use(prop, properties[prop]);
      for (const word of all(value, /(?<![\w-])[a-z][\w-]*(?![\w(-])/g)) {
        yield use(`${prop}: ${word}`, properties[prop]?.[word]);
      }
      for (const name of all(value, /[\w-]+(?=\()/g)) yield use(`${name}()`, functions[name]);
      for (const unit of all(value, /(?<=\b\d+)[a-z]+\b/g)) yield use(unit, types.length[unit]);
      if (/\(from /.test(value)) yield use("a relative colour", types.color.rgb.relative_syntax);
    } else if (node.type === "rule") {
      for (const name of all(node.selector, /(?<=:)[\w-]+/g))
        yield use(`:${name}`, selectors[name]);
      yield* usesIn(node, css);
    } else if (node.type === "atrule" && node.name !== "supports") {
      const rule = css["at-rules"][node.name];
      yield use(`@${node.name}`, rule);
      for (const name of all(node.params, /(?<=\()[\w-]+/g)) yield use(name, rule?.[name]);
      yield* usesIn(node, css);
    }
  }
}

/** @param {CompatData} data */
export function usesInStyles({ css }) {
  return readdirSync("web", { recursive: true })
    .map((path) => `web/${path}`)
    .filter((path) => path.endsWith(".css"))
    .flatMap((from) => [...usesIn(parse(readFileSync(from), { from }), css)]);
}
