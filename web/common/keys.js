/**
 * The key that was pressed, in lower case. On a layout with no Latin letters its place decides, so
 * that "я" on the Z key is "z".
 * @type {(event: KeyboardEvent) => string}
 */
export const keyOf = ({ key, code }) =>
  (/^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
