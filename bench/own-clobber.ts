// Clobber as `upstar new` writes it for a user: the grid kit's claims, and no tuning.
import { adjacentPoints, gridRuleset, moved, pointsWith } from "../src/api/catalogue.ts";

export const ownClobber = gridRuleset({
  name: "OwnClobber",
  letters: { ".": "empty", x: "left", o: "right" },
  *moves(board, player) {
    const [own, enemy] = player === "left" ? "xo" : "ox";
    for (const from of pointsWith(board, own)) {
      for (const to of adjacentPoints(board, from)) {
        if (board.points[to] === enemy) yield moved(board, from, to);
      }
    }
  },
  start: (row, column) => "xo"[(row + column) % 2],
  splitAt: ".",
  symmetry: "square",
  negative: "colours",
});
