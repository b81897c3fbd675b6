// Settings for `cem analyze`, which writes the Custom Elements Manifest from the source's comments.

/** The package's entry point that defines each tag. */
const ENTRIES = { "sos-board": "index.js", "sos-puzzle": "puzzle.js" };

/** @type {(name: string) => string} */
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * One element as a module of the package, where the analyzer saw the source's files.
 * @param {any} element
 */
function asPublished(element) {
  const path = `build/package/${Object(ENTRIES)[element.tagName]}`;
  /** @type {any[]} */
  const members = element.members.filter((/** @type {any} */ { name }) => !name.startsWith("#"));
  for (const member of members.filter(({ kind }) => kind === "field")) {
    // The analyzer describes an accessor as if it were a method.
    Object.assign(member, { type: member.return?.type, return: undefined, parameters: undefined });
  }
  for (const attribute of element.attributes) {
    const field = members.find(({ name }) => name === camelCase(attribute.name));
    attribute.description ??= field?.description;
    attribute.type ??= field?.type;
  }
  for (const each of [...members, ...element.attributes]) delete each.inheritedFrom;
  const declaration = { name: element.name, module: path };
  return {
    kind: "javascript-module",
    path,
    declarations: [{ ...element, members, superclass: { name: "HTMLElement" } }],
    exports: [
      { kind: "js", name: element.name, declaration },
      { kind: "custom-element-definition", name: element.tagName, declaration },
    ],
  };
}

export default {
  globs: ["web/*/element.js", "web/board/attributes.js"],
  outdir: "build/package",
  packagejson: false,
  plugins: [
    {
      name: "published-modules",
      /** @param {{ customElementsManifest: { modules: any[] } }} context */
      packageLinkPhase({ customElementsManifest: manifest }) {
        manifest.modules = manifest.modules
          .flatMap(({ declarations }) => declarations)
          .filter(({ tagName }) => tagName)
          .map(asPublished);
      },
    },
  ],
};
