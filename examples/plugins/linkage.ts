import { definePlugin } from "cotrade";

// cotrade analyze FILES --plugin examples/plugins/linkage.ts --linkage flexible
export default definePlugin({
  name: "flexible",
  linkages: {
    flexible: {
      description: "Lance and Williams' flexible linkage, with beta = -0.25",
      update: (ac, bc, ab) => 0.625 * (ac + bc) - 0.25 * ab,
    },
  },
});
