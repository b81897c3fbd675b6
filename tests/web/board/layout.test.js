import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../support/index.js";
import {
  bitmap,
  cell,
  FRIENDS,
  movesOf,
  nextFrames,
  openBoard,
  openHost,
  part,
  pixel,
} from "./boards.js";

const BARE = "<style>h1 { display: none } sos-board { max-width: none }</style>";

const overflow = (locator) =>
  locator.evaluate((box) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ]);

/** Waits until the bitmap is the canvas's CSS size times `ratio`. Returns that CSS width. */
async function crispWidth(page, ratio = 1) {
  const handle = await page.waitForFunction((ratio) => {
    const { width, height, clientWidth, clientHeight } = board.shadowRoot.querySelector("canvas");
    const crisp =
      width === Math.round(clientWidth * ratio) && height === Math.round(clientHeight * ratio);
    return crisp && clientWidth;
  }, ratio);
  return handle.jsonValue();
}

/** Clicks where the canvas draws a cell, rather than on the grid's idea of it. */
async function clickDrawn(page, column, row) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  const side = width / (await page.evaluate(() => board.state.columns));
  await page.mouse.click(x + (column + 0.9) * side, y + (row + 0.1) * side);
}

test("boards up to 10x10 fit a phone, either way up, and a desktop", async (t) => {
  const sideways = { ...PHONE, viewport: { width: 640, height: 360 } };
  for (const device of [PHONE, sideways, DESKTOP]) {
    const page = await openBoard(t, "coordinates", { ...device, head: BARE });
    for (const game of ["3x3", "10x10", "3x10", "10x1"]) {
      await page.evaluate((game) => Reflect.set(board, "game", game), game);
      const place = `${game} in ${device.viewport.width}`;
      assert.deepEqual(await overflow(page.locator("html")), [0, 0], place);
      assert.deepEqual(await overflow(page.locator(".stage")), [0, 0], place);
      assert.ok((await cell(page, "a1").boundingBox()).width >= 24, place);
    }
  }
});

test("the buttons' words stay on one line at any width from a phone's up", async (t) => {
  const page = await openBoard(t, "", { head: BARE });
  const wrapped = await page.evaluate(() => {
    const words = board.shadowRoot.querySelector("[part~=new] span");
    const heightAt = (width) => {
      board.style.width = `${width}px`;
      return words.offsetHeight;
    };
    const widths = Array.from({ length: 50 }, (_, step) => 328 + 4 * step);
    return widths.filter((width) => heightAt(width) > heightAt(900));
  });
  assert.deepEqual(wrapped, []);
});

test("a large board keeps 24 px cells, scrolls in its frame, and shows the last move", async (t) => {
  const page = await openBoard(t, `game="26x26" ${FRIENDS}`, { ...PHONE, head: BARE });
  assert.equal((await cell(page, "a1").boundingBox()).width, 24);
  assert.deepEqual(await overflow(page.locator("html")), [0, 0]);
  await page.evaluate(() => board.play("Sz26"));
  await nextFrames(page);
  const { x, y } = await cell(page, "z26").boundingBox();
  const seen = await page.evaluate(
    ([x, y]) => board.shadowRoot.elementFromPoint(x, y)?.ariaLabel,
    [x + 20, y + 20],
  );
  assert.equal(seen, "z26, S, last move");
});

test("it keeps within the host's height, and the board stays put as the status changes", async (t) => {
  const page = await openBoard(t, FRIENDS);
  for (const style of ["height: 420px", "max-height: 420px", "display: block; max-height: 420px"]) {
    await page.evaluate((style) => board.setAttribute("style", `width: 344px; ${style}`), style);
    const [host, bar] = await Promise.all(
      [page.locator("sos-board"), part(page, "controls")].map((each) => each.boundingBox()),
    );
    assert.ok(host.height <= 420 && bar.y + bar.height <= host.y + 420, style);
  }
  const places = await page.evaluate(() => {
    return [0, 5, 6, 7].map((cursor) => {
      board.record = `7x1 per-line ${"Sa1 Ob1 Se1 Od1 Sc1 Sf1 Sg1".split(" ").slice(0, cursor).join(" ")}`;
      return board.shadowRoot.querySelector("canvas").getBoundingClientRect().top;
    });
  });
  assert.equal(new Set(places).size, 1, `${places}`);
});

test("the bitmap follows the device pixel ratio, also while open", async (t) => {
  const page = await openBoard(t, 'game="7x5"', { deviceScaleFactor: 1.25 });
  await crispWidth(page, 1.25);
  const devtools = await page.context().newCDPSession(page);
  for (const [at, deviceScaleFactor] of [2, 3, 1].entries()) {
    // Emulation re-evaluates media queries only when the window's size changes too.
    const metrics = { width: 1200 + at, height: 800, deviceScaleFactor, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    await crispWidth(page, deviceScaleFactor);
  }
});

test("clicks hit their cells after scrolling, a banner, a transform or right-to-left", async (t) => {
  const page = await openBoard(t, FRIENDS, {
    head: "<style>body { padding: 200px 300px 900px }</style>",
  });
  const changes = [
    () => scrollTo(0, 150),
    () => board.insertAdjacentHTML("beforebegin", '<p style="height: 77px">Banner</p>'),
    () => board.style.setProperty("transform", "scale(0.5)"),
    () => board.style.setProperty("transform", "scale(1.5)"),
    () => document.documentElement.setAttribute("dir", "rtl"),
  ];
  for (const [column, change] of changes.entries()) {
    await page.evaluate(change);
    await clickDrawn(page, column, 2);
  }
  assert.equal(await movesOf(page), "Sa3 Sb3 Sc3 Sd3 Se3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("o");
  assert.match(await movesOf(page), /Of3$/);
});

test("it draws at the right size once shown, and as a flex or grid box resizes", async (t) => {
  const page = await openHost(
    t,
    '<div style="display: none"><sos-board style="flex: 1"></sos-board></div>',
    { head: BARE },
  );
  for (const display of ["flex", "grid"]) {
    for (const width of [500, 260]) {
      const style = `display: ${display}; grid-template-columns: 1fr; width: ${width}px`;
      await page.evaluate((style) => board.parentElement.setAttribute("style", style), style);
      const drawn = await crispWidth(page);
      assert.ok(drawn > width - 45 && drawn < width, `${drawn} in ${style}`);
      assert.equal(await pixel(page, 5.5, 5.5), "255,253,247");
    }
  }
});

test("a host's sweeping CSS leaves the board unharmed", async (t) => {
  const body = `<section><sos-board game="4x4 Sa1 Ob1 Sc1" ${FRIENDS}></sos-board></section>`;
  const page = await openHost(t, body, {
    head: "<style>main section { display: block; width: 400px }</style>",
  });
  const size = async () => [await bitmap(page), (await part(page, "frame").boundingBox()).height];
  const plain = await size();
  await page.addStyleTag({
    content:
      "canvas { width: 10px } body { font: italic 40px/3 serif; color: red; letter-spacing: 9px }",
  });
  assert.deepEqual(await size(), plain);
  await page.addStyleTag({ content: "* { all: unset } head { display: none }" });
  assert.deepEqual(await size(), plain);
  await clickDrawn(page, 3, 3);
  assert.match(await movesOf(page), /Sd4$/);
});

test("the canvas follows variables and the colour scheme, with no other change", async (t) => {
  const page = await openBoard(t, `game="3x3 Sa1 Ob1 Sc1" ${FRIENDS}`, { colorScheme: "dark" });
  assert.equal(await pixel(page, 1.5, 2.5), "255,253,247");
  const styles = [
    "color-scheme: light dark",
    "--sos-ink-1: red",
    "--sos-letter-font: serif",
    "--sos-paper: #123",
  ];
  for (const style of styles) {
    const before = await bitmap(page);
    await page.addStyleTag({ content: `body { ${style} }` });
    await page.waitForFunction(
      (old) => board.shadowRoot.querySelector("canvas").toDataURL() !== old,
      before,
    );
  }
  assert.equal(await pixel(page, 1.5, 2.5), "17,34,51");
});

test("the six inks differ even when all have one colour", async (t) => {
  const black = [1, 2, 3, 4, 5, 6].map((ink) => `--sos-ink-${ink}: black`).join(";");
  const page = await openBoard(t, `game="3x1 Sa1 Ob1 Sc1" style="${black}"`);
  const pictures = new Set();
  for (const inks of "123456") {
    await page.evaluate((inks) => Reflect.set(board, "inks", inks), inks);
    pictures.add(await bitmap(page));
  }
  assert.equal(pictures.size, 6);
});

test("a stroke runs through its own three cells, in each direction", async (t) => {
  const page = await openBoard(t, 'seats="" style="--sos-ink-1: red; --sos-ink-2: red"');
  const isRed = async (x, y) => Number((await pixel(page, x, y)).split(",")[1]) < 100;
  // The point itself may lie between two dots of a stroke.
  const nudges = [-0.03, 0.03].flatMap((across) => [-0.03, 0.03].map((down) => [across, down]));
  const isInked = async (x, y) =>
    (await Promise.all(nudges.map(([dx, dy]) => isRed(x + dx, y + dy)))).includes(true);
  // The points midway between the middle of c2 and of each cell that it touches.
  const around = [-0.5, 0, 0.5].flatMap((y) => [-0.5, 0, 0.5].map((x) => [2.5 + x, 1.5 + y]));
  const pictures = {
    "Sb2 Sd2": "... #.# ...",
    "Sc1 Sc3": ".#. ... .#.",
    "Sb1 Sd3": "#.. ... ..#",
    "Sd1 Sb3": "..# ... #..",
  };
  for (const [ends, picture] of Object.entries(pictures)) {
    await page.evaluate((ends) => Reflect.set(board, "record", `5x3 ${ends} Oc2`), ends);
    let seen = "";
    for (const [at, [x, y]] of around.entries()) {
      seen += at !== 4 && (await isInked(x, y)) ? "#" : ".";
    }
    assert.equal(seen, picture.replaceAll(" ", ""), ends);
  }
});

test("where the browser darkens pages by force, the chosen letter is light on dark", async (t) => {
  const page = await openBoard(t, 'seats="human"');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.locator(".dark").waitFor();
  // The browser changes colours as it paints, so only a screenshot shows them.
  const picture = await part(page, "chosen").screenshot();
  const colours = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const row = Array.from({ length: image.width - 12 }, (_, x) =>
        context.getImageData(x + 6, image.height / 2, 1, 1).data.slice(0, 3),
      );
      return [`${row[0]}`, Math.max(...row.map(([, green]) => green)) > 200];
    },
    [...picture],
  );
  assert.deepEqual(colours, ["50,71,102", true]);
});
