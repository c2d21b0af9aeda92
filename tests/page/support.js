// What the page tests share: the program, a fresh folder, and the system's Chromium.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const program = path.resolve(process.env.GRIDSTEP ?? path.join(__dirname, "../../build/gridstep"));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridstep-"));
const phone = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };
let browser;

/** What the program prints. It must end with `status`. */
function gridstep(args, input = "", status = 0) {
  const env = { ...process.env, LC_ALL: "C" };
  const done = spawnSync(program, args, { input, cwd: folder, env, encoding: "utf8", maxBuffer: Infinity });
  assert.equal(done.status, status, done.error ?? done.stderr);
  return done.stdout;
}

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = process.env.PATH.split(path.delimiter).flatMap((dir) => names.map((name) => path.join(dir, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  assert.ok(found, "install Chromium, or name it in CHROMIUM");
  return found;
}

before(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Opens page.html and lets `use` drive it. The page must not complain, nor ask for anything but itself. */
async function drivePage({ hash = "", ...device }, use) {
  const address = pathToFileURL(path.join(folder, "page.html")).href;
  const page = await browser.newPage({ offline: true, ...device });
  const complaints = [];
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
  try {
    await page.goto(address + hash);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

/** Drives the page that `show` writes. */
function withPage(args, { input, ...options }, use) {
  gridstep(["show", ...args, "-o", "page.html"], input);
  return drivePage(options, use);
}

const digitsIn = async (page, selector) => /\d[\d,]*/.exec(await page.textContent(selector))[0].replaceAll(",", "");
const assertStep = async (page, step) => assert.equal(await digitsIn(page, ".progress"), String(step));
const scrollsSideways = (page) => page.evaluate((width) => document.documentElement.scrollWidth > width, 320);

module.exports = { assertStep, digitsIn, drivePage, folder, gridstep, phone, scrollsSideways, withPage };
