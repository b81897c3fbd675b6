/**
 * Whether the browser is older than Safari 16.4, Chrome 111 or Firefox 121. Each test is for a
 * feature that the game needs, and that came with one of them.
 */
export const isTooOld = () =>
  !(
    "DecompressionStream" in self &&
    self.CSS?.supports("color", "color-mix(in srgb, red, red)") &&
    self.CSS.supports("selector(:has(a))")
  );

export const TOO_OLD = "This browser is too old for SOS: update it, or try another.";
