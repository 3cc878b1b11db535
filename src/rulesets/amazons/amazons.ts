import {
  ALL_DIRECTIONS,
  type Board,
  boardRows,
  boardText,
  parseBoard,
  pointsWith,
  step,
  withLettersSwapped,
  withPoint,
} from "../kits/board.ts";
import { regions } from "../kits/regions.ts";
import { squareKey } from "../kits/symmetry.ts";
import { packAmazons } from "../packed/stones.ts";
import type { Ruleset } from "../ruleset.ts";

function* queenMoves(board: Board, from: number): Generator<number> {
  for (const way of ALL_DIRECTIONS) {
    for (let to = step(board, from, way); board.points[to] === "."; to = step(board, to, way))
      yield to;
  }
}

/** An amazon moves like a queen, then shoots an arrow likewise, which blocks its square for good. */
export const amazonsRules: Ruleset<Board> = {
  name: "Amazons",
  kit: { kind: "grid", letters: { ".": "empty", x: "left", o: "right", "#": "wall" } },
  *moves(board, player) {
    const own = player === "left" ? "x" : "o";
    for (const from of pointsWith(board, own)) {
      for (const to of queenMoves(board, from)) {
        const moved = withPoint(withPoint(board, from, "."), to, own);
        for (const target of queenMoves(moved, to)) yield withPoint(moved, target, "#");
      }
    }
  },
  text: boardText,
  picture: boardRows,
  parse: (text) => parseBoard(text, "xo.#"),
  split: (board) => regions(board, "#", ALL_DIRECTIONS).filter(({ points }) => /[xo]/.test(points)),
  key: squareKey,
  negative: (board) => withLettersSwapped(board, "x", "o"),
  pack: packAmazons,
};
