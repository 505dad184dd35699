// Separates signal from noise in the correlations of synthetic stock returns.
import { correlationMatrix, randomStream } from "@cotrade/core-stats";
import { clipEigenvalues, marchenkoPastur, spectrum } from "@cotrade/rmt";

const [stocks, days] = [40, 120];
const random = randomStream(1);
const market = Array.from({ length: days }, () => random.normal());
const returns = Array.from({ length: stocks }, () => market.map((move) => 0.5 * move + random.normal()));

const correlations = correlationMatrix(returns);
const { upper } = marchenkoPastur(days / stocks);
const factors = spectrum(correlations).eigenvalues.filter((value) => value > upper);

console.log(`Eigenvalues above the noise: ${factors.length}`);
console.log("The first pair, raw and cleaned:", correlations.values[1], clipEigenvalues(correlations, days).values[1]);
