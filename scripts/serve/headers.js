// What browsers are told about each file.

const YEAR_SECONDS = 365 * 24 * 3600;

/** WebAssembly is the engine, and a worker from a blob is its search. */
const POLICY = {
  "default-src": "'self'",
  "script-src": "'self' 'wasm-unsafe-eval'",
  "worker-src": "'self' blob:",
  "img-src": "'self' blob: data:",
  "object-src": "'none'",
  "base-uri": "'none'",
  "form-action": "'self'",
  "frame-ancestors": "'self'",
};

/** @type {Record<string, Record<string, string>>} An empty rule is left out. */
const EXCEPTIONS = {
  "/embed.html": { "frame-ancestors": "" },
  // It runs the snippets that it shows, and takes no input.
  "/examples.html": {
    "script-src": `${POLICY["script-src"]} 'unsafe-inline'`,
    "style-src": "'self' 'unsafe-inline'",
  },
};

/** @param {string} path */
const policyFor = (path) =>
  Object.entries({ ...POLICY, ...EXCEPTIONS[path] })
    .flatMap(([name, sources]) => (sources ? `${name} ${sources}` : []))
    .join("; ");

/**
 * @param {string} path
 * @param {import("./settings.js").Settings} settings
 */
export function headersFor(path, { url, isDevelopment }) {
  // The service worker takes "no-store" to mean that it must ask for the latest build.
  const changing = isDevelopment ? "no-store" : "no-cache";
  return {
    "cache-control": path.startsWith("/assets/") ? `max-age=${YEAR_SECONDS}, immutable` : changing,
    "content-security-policy": policyFor(path),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    // Every file is public. Other sites load the elements, and a sandboxed frame has no origin.
    "access-control-allow-origin": "*",
    "cross-origin-resource-policy": "cross-origin",
    ...(url.startsWith("https:") && { "strict-transport-security": `max-age=${YEAR_SECONDS}` }),
  };
}
