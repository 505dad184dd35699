import { definePlugin } from "cotrade";

// cotrade analyze FILES --plugin examples/plugins/metric.ts --metric disagreement
export default definePlugin({
  name: "disagreement",
  metrics: {
    disagreement: {
      description: "The share of bins in which two members' signs differ",
      distance: (_rho, a, b) => a.filter((sign, bin) => sign !== b[bin]).length / a.length,
    },
  },
});
