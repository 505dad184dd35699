import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { signCorrelations } from "@cotrade/core-stats";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { chromiumPath, launchChromium } from "../../../scripts/chromium.js";
import { renderReport, tables, toCsv } from "../src/index.js";
import { LATEX_NAME, SCRIPT_NAME, simulatedResults } from "./simulated.js";

describe.skipIf(!chromiumPath)("the report in Chromium", () => {
  let browser, folder, page, results;
  const faults = [];

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "cotrade-page-"));
    browser = await launchChromium();
    results = await simulatedResults({ venues: "both", priceImpact: 0.7, followers: 1 }, { with: ["all"] });
  });
  afterEach(async () => {
    await page.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    await rm(folder, { recursive: true });
  });

  async function open(hash = "", { shown = results, width = 1440 } = {}) {
    const file = join(folder, "report.html");
    await writeFile(file, await renderReport(shown));
    page = await browser.newPage({ viewport: { width, height: 900 } });
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(data:|blob:|file:.*report\.html)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(pathToFileURL(file).href + hash);
    await page.locator("nav").waitFor();
  }
  const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();
  const FIRST_SAMPLE = "#/sample?venue=off-book&period=2000-01";

  async function download(name) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name, exact: true }).click(),
    ]);
    return readFile(await file.path());
  }

  async function visitEveryView(check) {
    for (const hash of [
      ...(await page.locator("nav a").evaluateAll((links) => links.map((link) => link.hash))),
      "#/member?key=:M004",
      "#/pair?a=:M004&b=:M005",
    ]) {
      await page.evaluate(async (to) => {
        location.hash = to;
        await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 20));
      }, hash);
      await check(hash);
    }
  }

  it("walks from the overview to a sample, a member and a pair, and Back again", async () => {
    await open();
    await heading("Members move together in all 8 samples");
    await page.locator(".grid a.cell").first().click();
    await heading("off-book, 2000-01");
    const member = page.getByRole("table", { name: "Members", exact: true }).getByRole("link").first();
    const code = await member.textContent();
    await member.click();
    await heading(code);
    await page.getByRole("table", { name: "Closest" }).getByRole("link").first().click();
    await heading(`${code} and`);
    expect(await page.locator(".drawing svg").count()).toBe(2);
    await page.reload();
    await heading(`${code} and`);
    await page.goBack();
    await page.goBack();
    await heading("off-book, 2000-01");
  });

  it("gives the value under the pointer, and opens that pair on a click", async () => {
    await open(FIRST_SAMPLE);
    const { members, leafOrder, signs } = results.samples[0];
    const map = page.locator(".drawing image").first();
    const cell = (await map.boundingBox()).width / members.length;
    const position = { x: 7.5 * cell, y: 2.5 * cell };
    await map.hover({ position, force: true });
    const rho = signCorrelations([signs[leafOrder[2]], signs[leafOrder[7]]]).values[1];
    const lines = [`Correlation ${rho.toFixed(2).replace("-", "−")}`, members[leafOrder[2]], members[leafOrder[7]]];
    expect(await page.getByRole("tooltip").locator("div").allTextContents()).toEqual(lines);
    await map.click({ position, force: true });
    await heading(`${lines[1]} and ${lines[2]}`);
  });

  it("works by keyboard, and keeps the cut and the chosen members in the address", async () => {
    await open();
    await page.locator('.grid [tabindex="0"]').focus();
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await heading("on-book, 2000-02");
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("H1");
    await page.getByRole("slider").press("ArrowRight");
    await page
      .getByRole("button", { name: /^Remove/ })
      .first()
      .press("Enter");
    await page.reload();
    await page.getByText("3 clusters at distance").waitFor();
    expect(await page.locator(".clusters details").count()).toBe(3);
    expect(await page.getByRole("button", { name: /^Remove/ }).count()).toBe(2);
  });

  it.each([SCRIPT_NAME, LATEX_NAME, "__proto__"])("finds the member %s and shows it as text", async (code) => {
    await open("#/members");
    await page.getByRole("searchbox").fill(code);
    await page.getByRole("link", { name: code, exact: true }).click();
    await heading(code);
    expect(await page.locator("img").count()).toBe(0);
  });

  it("offers every table exactly as the command writes it", async () => {
    await open("#/data");
    for (const table of tables(results)) {
      expect(String(await download(`${table.name}.csv`))).toBe(toCsv(table));
      // Chromium drops downloads past ten a second.
      await page.waitForTimeout(110);
    }
  });

  it("offers a figure as SVG and PNG", async () => {
    await open(FIRST_SAMPLE);
    const svg = String(await download("Download Correlations between members as SVG"));
    expect(svg).toMatch(/Synthetic data.*a_b &amp; c/s);
    expect((await download("Download Correlations between members as PNG")).readUInt32BE(16)).toBe(2280);
  });

  it("draws every view within a phone's width", async () => {
    await open("", { width: 390 });
    await visitEveryView(async (hash) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth), hash).toBeLessThanOrEqual(390);
      expect(await page.locator("main").textContent(), hash).not.toMatch(/NaN|undefined|no such view/);
    });
  });

  it.each([
    ["three members in one period", { members: 3, months: 1 }, { period: "all", with: ["all"] }],
    [
      "more members than bins, and a tree with inversions",
      { members: 60, months: 2 },
      { period: "week", linkage: "centroid" },
    ],
  ])("draws every view of %s", async (_, market, options) => {
    await open("", { shown: await simulatedResults(market, options) });
    await visitEveryView(async (hash) => {
      expect(await page.locator("main").textContent(), hash).not.toMatch(/NaN|undefined/);
    });
  });

  it("shows no group or minority for a sample that is not significant", async () => {
    await open("#/sample", { shown: await simulatedResults({ structure: false, months: 1 }) });
    await page.getByText("No structure found").waitFor();
    expect(await page.locator(".group, .clusters").count()).toBe(0);
    expect(await page.getByRole("columnheader", { name: "Cluster" }).count()).toBe(0);
  });

  it("keeps an unlinked scrambled code to its own month", async () => {
    await open("#/members?q=M004", { shown: await simulatedResults({}, { identity: "scrambled" }) });
    expect(await page.getByRole("link", { name: /^M004 in 2000-0\d$/ }).count()).toBe(4);
    await page.getByRole("link", { name: "M004 in 2000-02" }).click();
    await page.getByText("Active in 1 sample").waitFor();
  });

  it("says so where an address names nothing", async () => {
    await open("#/sample?instrument=%E0%A4");
    await heading("no such view");
  });
});
