import { readFileSync } from "node:fs";
import { dialogClosed, press } from "../page/support.js";
import { rowsShown } from "./samples.js";

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialogClosed(page);
}

export async function openRecent(page) {
  await press(page, "Menu", "Recent games");
  await page.getByRole("dialog", { name: "Recent games" }).waitFor();
}

export async function recentRows(page) {
  await openRecent(page);
  const rows = await page.evaluate(rowsShown);
  await closeDialog(page);
  return rows;
}

export async function pickRecent(page, name) {
  await openRecent(page);
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await dialogClosed(page);
}

/** Presses the buttons that lead to a backup, and returns its name and text. */
export async function saveFile(page, ...names) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, ...names)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function backupOf(page) {
  await press(page, "Menu", "Settings");
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
  const { text } = await saveFile(page, "Save to a file");
  await closeDialog(page);
  return text;
}

/** Gives a file to the open dialog, and waits for the page's answer. */
export async function chooseFile(page, content, answer) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.locator("dialog input[type=file]").setInputFiles(file);
  await page.getByRole("dialog").getByText(answer).waitFor();
}

export async function restore(page, content, answer) {
  await press(page, "Menu", "Settings");
  await chooseFile(page, content, answer);
  await closeDialog(page);
}
