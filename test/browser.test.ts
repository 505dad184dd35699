import { build } from "tsup";
import { describe, expect, it } from "vitest";
import { chromiumPath, launchChromium } from "../scripts/chromium.js";
import { root, scratch } from "./run.js";

const { path, read, write } = scratch();
const BROWSER_SAFE = ["core-stats", "rmt", "bootstrap", "clustering", "persistence", "market-sim", "dynamics"];

function study({ core_stats, rmt, bootstrap, clustering, market_sim }) {
  const signs = core_stats.strategyMatrix(market_sim.simulateFlows({ months: 1 })[0]);
  const correlations = core_stats.signCorrelations(signs);
  const { eigenvalues } = rmt.leadingSpectrum(correlations);
  const { pValue, threshold } = bootstrap.eigenvalueTest(eigenvalues, bootstrap.drawSurrogates(signs));
  return {
    pValue,
    threshold: threshold.toFixed(9),
    groups: clustering.cutByCount(clustering.cluster(clustering.distanceMatrix(correlations)), 3),
  };
}

describe.skipIf(!chromiumPath)("the browser-safe packages, bundled for Chromium,", () => {
  it("give the bootstrap and the clustering that Node gives", async () => {
    const modules = BROWSER_SAFE.map((name) => [name.replace("-", "_"), `${root}/packages/${name}/dist/index.js`]);
    write("page.js", modules.map(([name, file]) => `export * as ${name} from ${JSON.stringify(file)};`).join("\n"));
    await build({
      entry: [path("page.js")],
      outDir: path("bundle"),
      format: "iife",
      globalName: "cotrade",
      platform: "browser",
      config: false,
      silent: true,
    });
    const inNode = study(
      Object.fromEntries(await Promise.all(modules.map(async ([name, file]) => [name, await import(file)]))),
    );

    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: read("bundle/page.global.js") });
      expect(await page.evaluate(`(${study})(cotrade)`)).toEqual(inNode);
      expect(inNode.pValue).toBe(1 / 1001);
    } finally {
      await browser.close();
    }
  });
});
