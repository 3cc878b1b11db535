// Who wins a sum, and the winning moves, each with its reason.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../support/limits.ts";
import { type Outcome, opponent, type Player, playerName } from "../../values/player.ts";
import type { Verdict, WinningMoveData } from "../engine/sums.ts";
import { Why } from "../parts/explanation.tsx";
import { TermPicture } from "./term.tsx";

export const OUTCOMES: Record<Outcome, string> = {
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
  N: "Whoever starts wins",
  P: "Whoever starts loses",
};

/** A move's name with a real arrow, and the term as "board 2" rather than "2:". */
export function moveLabel(name: string): string {
  const text = name
    .replace(/^(\d+):/, "board $1: ")
    .replace("->", " → ")
    .replaceAll(",", ", ");
  return text.length > 44 ? `${text.slice(0, 43)}…` : text;
}

export function OutcomeLine({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <p class="outcome">
      <span class={`letter ${outcome}`}>{outcome}</span>
      {OUTCOMES[outcome]}
    </p>
  );
}

const AT_FIRST = 12;

interface Props {
  readonly verdict: Verdict;
  readonly player: Player;
  /** Told of the move that is open. */
  onOpen?(move: WinningMoveData | undefined): void;
}

export function WinningMoves({ verdict, player, onOpen }: Props): JSX.Element {
  const [opened, setOpened] = useState<WinningMoveData>();
  const [showsAll, setShowsAll] = useState(false);
  const moves = verdict.moves[player];
  const open = moves.find((move) => move === opened);
  const count = `${moves.length === LIMITS.web.moves ? "at least " : ""}${moves.length} winning moves`;
  const toggle = (move: WinningMoveData): void => {
    setOpened(move === open ? undefined : move);
    onOpen?.(move === open ? undefined : move);
  };
  return (
    <div class={`winning ${player}`}>
      <p>
        <b class={player}>{playerName(player)}</b>, moving first, has{" "}
        {["no winning move.", "one winning move. Choose it to see why."][moves.length] ??
          `${count}. Choose one to see why.`}
      </p>
      <div class="moves">
        {moves.slice(0, showsAll ? undefined : AT_FIRST).map((move) => (
          <button
            type="button"
            key={move.name}
            aria-expanded={move === open}
            onClick={() => toggle(move)}
          >
            {move.to && <TermPicture term={move.to} size={13} />}
            <span>{moveLabel(move.name)}</span>
          </button>
        ))}
        {!showsAll && moves.length > AT_FIRST && (
          <button type="button" onClick={() => setShowsAll(true)}>
            Show all
          </button>
        )}
      </div>
      {open && <Why key={open.after} source={{ input: open.after }} first={opponent(player)} />}
    </div>
  );
}
