// The oldest browsers that SOS supports, and what the build does for them beyond esbuild's lowering.

/** web/common/too-old.js turns older ones away. */
export const BROWSERS = { safari: "16.4", ios: "16.4", chrome: "111", firefox: "121" };

const COLOUR = String.raw`(?:[^(),]|\([^()]*\))+`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\((${COLOUR}),(${COLOUR})\)`, "g");

/** @type {Record<string, string>} */
const DARKNESS = { light: "0%", dark: "100%", "light dark": "var(--_system-dark)" };

// A variable that is set but empty blanks out its fallback, and `initial` lets it through.
const SWITCH = `
  :root, :host { --_mixed: ; --_system-dark: 0%; }
  @media (prefers-color-scheme: dark) { :root, :host { --_system-dark: 100%; } }
  @supports not (color: light-dark(red, red)) { :root, :host { --_mixed: initial; --_native: ; } }`;

/**
 * Gives each light-dark() a twin for browsers that lack it: a mix of its two colours, which
 * `--sos-dark` tips all the way to one. The original stays, since only it can follow a
 * `color-scheme` that is set further down the page.
 * @param {string} css
 */
export function lowerLightDark(css) {
  const lowered = css
    .replace(
      LIGHT_DARK,
      "var(--_native, $&) var(--_mixed, color-mix(in srgb, $1, $2 var(--sos-dark, 0%)))",
    )
    .replace(
      /(?<!-)color-scheme: *(light dark|light|dark)\b/g,
      (declaration, scheme) => `--sos-dark: ${DARKNESS[scheme]}; ${declaration}`,
    );
  return lowered === css ? css : lowered + SWITCH;
}
