export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");

/**
 * A number that is the same for the same text, and seldom for another. It keeps no secret.
 * @param {string} text
 */
export function fingerprint(text) {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 65599) + text.charCodeAt(at)) | 0;
  return sum >>> 0;
}
