import { button, press, visit } from "../page/support.js";

/** Opens the page, and waits until it can work offline. */
export async function install(t, site, options) {
  const page = await visit(t, { site, serviceWorkers: "allow", ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return page;
}

/** Makes the browser look for a new version, and returns how its worker ends up, if any. */
export function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker;
    registration.onupdatefound = () => {
      worker = registration.installing;
    };
    await registration.update();
    worker ??= registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state;
  });
}

export async function switchToSpanish(page) {
  await press(page, "Menu", "Settings");
  await page.getByLabel("Language").selectOption("Español");
  await button(page, "Cerrar").waitFor();
}
