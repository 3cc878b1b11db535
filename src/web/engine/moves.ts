// A move in a sum, with its place on the board.
import { type MoveMarks, marksOf } from "../../games/play-names.ts";
import type { Graph } from "../../rulesets/kits/graph.ts";
import type { Term } from "../../solve/term.ts";
import { LIMITS } from "../../support/limits.ts";
import { graphMovePoints } from "./graph-marks.ts";
import type { TermData } from "./protocol.ts";
import { termData } from "./terms.ts";

export interface MoveData {
  readonly name: string;
  readonly note?: string;
  readonly component: number;
  readonly marks: MoveMarks;
  readonly to: TermData;
}

/** The place of a move on a graph is dear to find, so a long list has it only for its first moves. */
const MOST_PLACED = 100;

/** `rank` is the move's index in its list. */
export function placedMove(
  terms: readonly Term[],
  component: number,
  to: Term,
  rank = 0,
): Omit<MoveData, "name"> {
  const from = terms[component];
  const { kit } = from.ruleset;
  let marks = marksOf(from, to);
  const graph = from.position as Graph;
  if (kit?.kind === "graph" && rank < MOST_PLACED && graph.vertices.length <= LIMITS.web.side) {
    marks = { ...marks, points: graphMovePoints(graph, to.position as Graph, kit) };
  }
  return { component, marks, to: termData(to) };
}
