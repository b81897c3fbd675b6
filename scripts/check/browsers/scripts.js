// Finds each use of the platform in web/. Only TypeScript can tell whose method a name is.

import { relative } from "node:path";
import ts from "typescript";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */
/** @import { Use } from "./index.js" */

const program = ts.createProgram(ts.sys.readDirectory("web", [".js"]), {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  types: [],
});
const checker = program.getTypeChecker();

/**
 * The names of a type and of all that it extends, since MDN files a member under any one of them.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineageOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name.replace(/^Readonly/, ""), ...bases.flatMap(lineageOf)];
}

/**
 * The names of the platform's that are used with no `?.` after them.
 * @param {ts.Node} node
 * @returns {Generator<ts.Identifier>}
 */
function* platformNamesIn(node) {
  if (ts.isJSDoc(node)) return;
  for (const child of node.getChildren()) yield* platformNamesIn(child);
  if (!ts.isIdentifier(node) || node.getSourceFile().text.startsWith("?.", node.end)) return;
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) yield node;
}

/**
 * @param {CompatData} data
 * @returns {Generator<Use>}
 */
export function* usesInScripts({ api, javascript: { builtins }, webassembly }) {
  /** @type {Record<string, Identifier | undefined>} */
  const globals = Object.assign({ WebAssembly: webassembly.api }, builtins.Intl, builtins, api);

  for (const path of program.getRootFileNames()) {
    const file = /** @type {ts.SourceFile} */ (program.getSourceFile(path));
    for (const node of platformNamesIn(file)) {
      const { parent, text } = node;
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      const place = `${relative(".", path)}:${line}`;
      const owners =
        ts.isPropertyAccessExpression(parent) && parent.name === node
          ? [
              parent.expression.getText(),
              ...lineageOf(checker.getTypeAtLocation(parent.expression)),
            ]
          : ["Window"];
      const entryIn = (/** @type {string} */ owner) =>
        globals[owner]?.[text] ?? globals[owner]?.[`${text}_static`];
      const owner = owners.find(entryIn);
      if (owner) yield { place, name: `${owner}.${text}`, entry: entryIn(owner) };
      else if (owners.includes("Window")) yield { place, name: text, entry: globals[text] };
    }
  }
}
