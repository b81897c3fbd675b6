// What browsers are told about each file.

const YEAR_SECONDS = 365 * 24 * 3600;

/** WebAssembly is the engine, a worker from a blob is its search, and pictures are drawn in the page. */
export const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/**
 * @param {string} path
 * @param {import("./settings.js").Settings} settings
 */
export function headersFor(path, { url, isDevelopment }) {
  const framing = path === "/embed.html" ? "" : "; frame-ancestors 'self'";
  // The service worker takes "no-store" to mean that it must ask for the latest build.
  const changing = isDevelopment ? "no-store" : "no-cache";
  return {
    "cache-control": path.startsWith("/assets/") ? `max-age=${YEAR_SECONDS}, immutable` : changing,
    "content-security-policy": POLICY + framing,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    // Every file is public. Other sites load the elements, and a sandboxed frame has no origin.
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    ...(url.startsWith("https:") && { "strict-transport-security": `max-age=${YEAR_SECONDS}` }),
  };
}
