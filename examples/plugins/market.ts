import { definePlugin } from "cotrade";

// cotrade analyze FILES --plugin examples/plugins/market.ts --market oslo
export default definePlugin({
  name: "oslo",
  markets: {
    oslo: { description: "Oslo Bors", timezone: "Europe/Oslo", session: "09:00-16:20", identity: "stable" },
  },
});
