// Tests one month of a synthetic market for co-movement, without files.
import { drawSurrogates, eigenvalueTest, largestEigenvalues } from "@cotrade/bootstrap";
import { strategyMatrix } from "@cotrade/core-stats";
import { simulateFlows } from "@cotrade/market-sim";

for (const structure of [true, false]) {
  for (const flows of simulateFlows({ months: 1, structure })) {
    const signs = strategyMatrix(flows);
    const { significant } = eigenvalueTest(largestEigenvalues(signs), drawSurrogates(signs));
    console.log(`Planted: ${String(structure)}, found: ${String(significant)}`);
  }
}
