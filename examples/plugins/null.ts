import { definePlugin } from "cotrade";

const BLOCK = 7;

// cotrade analyze FILES --plugin examples/plugins/null.ts --null flip
export default definePlugin({
  name: "flip",
  nulls: {
    flip: {
      description: "Swaps a member's buys and sells in a random half of its blocks of seven bins",
      prepare:
        ({ rows, columns, values }) =>
        (out, random) => {
          for (let row = 0; row < rows; row++) {
            for (let bin = 0, side = 1; bin < columns; bin++) {
              if (bin % BLOCK === 0) side = random() < 0.5 ? 1 : -1;
              out[row * columns + bin] = side * values[row * columns + bin]!;
            }
          }
        },
    },
  },
});
