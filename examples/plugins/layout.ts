import { definePlugin } from "cotrade";

// cotrade analyze blotter.csv --plugin examples/plugins/layout.ts
export default definePlugin({
  name: "desk",
  layouts: {
    desk: {
      description: "Our blotter",
      shape: "fills",
      columns: { time: "Done At", instrument: "Paper", member: "Book", side: "Way", price: "Level", quantity: "Clip" },
    },
  },
});
