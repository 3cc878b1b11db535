// A game in progress is its start and the names of its moves, and is replayed for each question.
import { kindOf } from "../../calculator/datum.ts";
import { type Figure, isDrawable } from "../../figures/figure.ts";
import { Game } from "../../games/game.ts";
import { type Ending, Match } from "../../games/play-match.ts";
import { type SumMove, SumState } from "../../games/play-sum.ts";
import { isPlayable, type Verdict } from "../../games/playable.ts";
import type { Board } from "../../rulesets/kits/board.ts";
import { InputError } from "../../support/errors.ts";
import { LIMITS, requireWithin } from "../../support/limits.ts";
import type { Player } from "../../values/player.ts";
import type { TermData } from "./protocol.ts";
import { scoped } from "./scope.ts";
import { type MoveData, markedMove, moveData } from "./sums.ts";
import { sumExpression, termData } from "./terms.ts";

export interface MatchRecord {
  readonly sum: string;
  readonly user: Player;
  readonly first: Player;
  readonly moves: readonly string[];
}

export interface Scene {
  readonly mover: Player;
  readonly ending?: Ending;
  readonly caveat?: string;
  readonly moves: readonly MoveData[];
  /** A sum has terms. Any other game has lines of text, and perhaps a figure. */
  readonly terms?: readonly TermData[];
  /** The move that was just made, if the board is still of the same size. */
  readonly latest?: MoveData;
  readonly lines?: readonly string[];
  readonly figure?: Figure;
}

function replay({ sum, user, first, moves }: MatchRecord): Match {
  const datum = scoped().evaluate(sum);
  if (datum instanceof Game) requireWithin(datum.terms.length, LIMITS.web.terms, "terms to play");
  else if (!isPlayable(datum))
    throw new InputError("type", `play needs a game, not ${kindOf(datum)}`);
  const match = new Match(
    isPlayable(datum) ? datum.play() : new SumState((datum as Game).terms),
    user,
    first,
  );
  for (const name of moves) match.make(match.named(name));
  return match;
}

function latestMove(record: MatchRecord): MoveData | undefined {
  const name = record.moves.at(-1);
  if (name === undefined) return undefined;
  const before = replay({ ...record, moves: record.moves.slice(0, -1) });
  const move = before.named(name) as SumMove;
  const [from, to] = [before.state as SumState, move.to].map(
    ({ terms }) => (terms[move.component].position as Partial<Board> | null)?.points?.length,
  );
  return from !== undefined && from === to ? moveData(move) : undefined;
}

export async function sceneOf(record: MatchRecord): Promise<Scene> {
  const match = replay(record);
  const { state, mover } = match;
  const ending = match.ending();
  const moves = ending || mover !== record.user ? [] : match.moves(LIMITS.web.moves);
  if (state instanceof SumState) {
    return {
      mover,
      ending,
      latest: latestMove(record),
      terms: state.terms.map(termData),
      moves: (moves as SumMove[]).map(moveData),
    };
  }
  return {
    mover,
    ending,
    caveat: state.caveat,
    moves: moves.map(({ name, note }) => ({ name, note })),
    lines: state.picture("unicode"),
    figure: isDrawable(state) ? await state.figure() : undefined,
  };
}

export function adviceOn(record: MatchRecord): { move: MoveData; verdict?: Verdict } {
  const { state, mover } = replay(record);
  const { move, verdict } = state.advise(mover);
  return {
    verdict,
    move: state instanceof SumState ? markedMove(state, move as SumMove) : { name: move.name },
  };
}

/** The name of a move that the user typed. */
export function readMove(record: MatchRecord, typed: string): string {
  return replay(record).read(typed.trim()).name;
}

export interface Blunder {
  readonly better: string;
  /** The sum after the move, if it is one of short games. */
  readonly after?: string;
}

/** Null unless the last move threw a win away. */
export function blunderIn(record: MatchRecord): Blunder | null {
  const before = adviceOn({ ...record, moves: record.moves.slice(0, -1) });
  if (before.verdict !== "win") return null;
  const match = replay(record);
  const { state, mover } = match;
  const ending = match.ending();
  const reply = ending ? undefined : state.advise(mover).verdict;
  const isSpoilt = ending ? ending.winner !== record.user : reply === "win" || reply === "draw";
  const after = state instanceof SumState ? sumExpression(state.terms) : undefined;
  return isSpoilt ? { better: before.move.name, after } : null;
}
