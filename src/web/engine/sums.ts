// What the boards show about a sum.
import { Game } from "../../games/game.ts";
import type { MoveMarks } from "../../games/play-names.ts";
import { type SumMove, SumState } from "../../games/play-sum.ts";
import type { Graph } from "../../rulesets/kits/graph.ts";
import { sumTemperature } from "../../solve/sum-thermograph.ts";
import { hasRemoteStar } from "../../solve/sum-value.ts";
import type { Term } from "../../solve/term.ts";
import { attempt } from "../../support/budget.ts";
import { LIMITS } from "../../support/limits.ts";
import { numberValue } from "../../values/nus.ts";
import { type Outcome, PLAYERS, type Player } from "../../values/player.ts";
import { componentsIn } from "./components.ts";
import { graphMovePoints } from "./graph-marks.ts";
import type { ShownValue, TermData } from "./protocol.ts";
import { sumExpression, termData, termFrom } from "./terms.ts";
import { shown, shownGame } from "./values.ts";

/** About a second's work, which is spent on a value that nobody has asked for. */
const STEPS_UNASKED = 3_000_000;

export interface Appraisal {
  readonly value: ShownValue;
  /** The atomic weight or the temperature, whichever says something. */
  readonly measure?: readonly [name: string, value: ShownValue];
  readonly components: readonly {
    readonly points: readonly number[];
    readonly value: ShownValue;
  }[];
}

function measureOf(game: Game): Appraisal["measure"] {
  if (hasRemoteStar(game.terms) || game.isNumber() || game.isNimber()) return undefined;
  if (game.isAllSmall()) return ["atomic weight", shown(game.atomicWeight().value)];
  const temperature = sumTemperature(game.terms);
  return temperature.sign > 0 ? ["temperature", shown(numberValue(temperature))] : undefined;
}

/** Null if it takes long and `insist` is false. */
export function appraise(data: readonly TermData[], insist: boolean): Appraisal | null {
  const terms = data.map(termFrom);
  const job = (): Appraisal => {
    const game = Game.fromTerms(terms);
    const components = (terms.length === 1 ? componentsIn(terms[0]) : []).map(
      ({ points, position }) => ({
        points,
        value: shown(Game.fromTerms([{ ...terms[0], position }]).value, 14),
      }),
    );
    return { value: shownGame(game, 48), measure: measureOf(game), components };
  };
  return insist ? job() : (attempt(STEPS_UNASKED, job) ?? null);
}

export interface MoveData {
  readonly name: string;
  readonly note?: string;
  /** The rest is left out for a game that is not a sum of short games. */
  readonly component?: number;
  readonly marks?: MoveMarks;
  readonly to?: TermData;
}

export function moveData({ name, component, marks, to }: SumMove): MoveData {
  return { name, component, marks, to: termData(to.terms[component]) };
}

/** As `moveData`, and on a graph with the place of the move too, which is dearer to find. */
export function markedMove(state: SumState, move: SumMove): MoveData {
  const [from, to] = [state, move.to].map(({ terms }) => terms[move.component]);
  const { kit } = from.ruleset;
  if (kit?.kind !== "graph" || (from.position as Graph).vertices.length > LIMITS.web.side)
    return moveData(move);
  const points = graphMovePoints(from.position as Graph, to.position as Graph, kit);
  return { ...moveData(move), marks: { ...move.marks, points } };
}

export interface WinningMoveData extends MoveData {
  /** The whole sum after it. */
  readonly after: string;
}

export interface Verdict {
  readonly outcome: Outcome;
  readonly moves: Record<Player, readonly WinningMoveData[]>;
}

function winningMoves(terms: readonly Term[], player: Player): WinningMoveData[] {
  const state = new SumState(terms);
  const found: WinningMoveData[] = [];
  for (const move of state.winningMoves(player)) {
    const after = sumExpression(move.to.terms);
    if (found.push({ ...markedMove(state, move), after }) === LIMITS.web.moves) break;
  }
  return found;
}

export function verdictOn(data: readonly TermData[]): Verdict {
  const terms = data.map(termFrom);
  const [left, right] = PLAYERS.map((player) => winningMoves(terms, player));
  return { outcome: Game.fromTerms(terms).outcome(), moves: { left, right } };
}
