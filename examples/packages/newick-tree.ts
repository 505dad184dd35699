// Clusters an invented correlation matrix, and exports the tree for R or SciPy.
import { cluster, cutByCount, distanceMatrix, toLinkageArray, toNewick } from "@cotrade/clustering";

const correlations = [
  [1, 0.8, 0.1, 0.2],
  [0.8, 1, 0.2, 0.1],
  [0.1, 0.2, 1, 0.7],
  [0.2, 0.1, 0.7, 1],
];
const tree = cluster(distanceMatrix(correlations), "average");

console.log(`Groups: ${cutByCount(tree, 2).join(" ")}`);
console.log(toNewick(tree, ["bank A", "bank B", "miner A", "miner B"]));
console.log(toLinkageArray(tree));
