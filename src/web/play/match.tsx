// A game against the engine, for the Play view and for lessons.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "../../games/playable.ts";
import { LIMITS } from "../../support/limits.ts";
import { opponent, playerName } from "../../values/player.ts";
import type { Mark } from "../boards/marks.ts";
import { moveLabel } from "../boards/verdict.tsx";
import { ask } from "../client/engine.ts";
import { useAnswer } from "../client/use-answer.ts";
import type { MatchRecord, Scene } from "../engine/matches.ts";
import { Await, Entry, Fold } from "../parts/controls.tsx";
import { Why } from "../parts/explanation.tsx";
import { Picture } from "../parts/picture.tsx";
import { MoveButtons, PlayCard } from "./table.tsx";

/** Long enough to see one's own move before the reply. */
const REPLY_DELAY_MS = 450;

const HOW_TO_MOVE = "To move, click the points of a board in turn, or choose a move under it.";

const HINTS: Record<Verdict | "unknown", string> = {
  win: "wins.",
  draw: "holds the draw, and nothing wins.",
  loss: "is worth a try, but every move loses against best play.",
  unknown: "looks best, but the search could not settle it.",
};

function statusOf({ ending, mover }: Scene, { user }: MatchRecord): string {
  if (!ending)
    return mover === user
      ? `Your move, as ${playerName(user)}`
      : `${playerName(mover)} is thinking`;
  if (!ending.winner) return "A draw: the position has come up three times";
  const why = ending.cause === "no move" ? `: ${playerName(mover)} has no move` : "";
  return (ending.winner === user ? "You win" : "You lose") + why;
}

function Review({ record }: { record: MatchRecord }): JSX.Element | null {
  const { data: blunder } = useAnswer("blunderIn", [record]);
  if (!blunder) return null;
  return (
    <div class="blunder" role="status">
      <p>
        Your move <b>{moveLabel(record.moves.at(-1) as string)}</b> threw the win away:{" "}
        <b>{moveLabel(blunder.better)}</b> would have won.
      </p>
      {blunder.after && (
        <Fold summary="The reason">
          <Why source={{ input: blunder.after }} first={opponent(record.user)} />
        </Fold>
      )}
    </div>
  );
}

interface Props {
  readonly record: MatchRecord;
  onChange(record: MatchRecord): void;
  onWin?(): void;
}

export function MatchPanel({ record, onChange, onWin }: Props): JSX.Element {
  const { moves, user, first } = record;
  const status = useRef<HTMLParagraphElement>(null);
  const scene = useAnswer("sceneOf", [record]);
  const [hintFor, setHintFor] = useState<MatchRecord>();
  const isLive = scene.data !== undefined && !scene.data.ending;
  const isOurs = scene.data?.mover === user;
  const advice = useAnswer(
    "adviceOn",
    isLive && (!isOurs || hintFor === record) ? [record] : undefined,
  );
  const play = (name: string): void => {
    if (isLive) onChange({ ...record, moves: [...moves, name] });
  };
  const onMove = (name: string): void => {
    // A move's button goes with the move, and the keyboard's focus must not be lost.
    if (document.activeElement?.closest(".moves")) status.current?.focus({ preventScroll: true });
    play(name);
  };
  useEffect(() => {
    if (isOurs || !advice.data) return undefined;
    const timer = setTimeout(play, REPLY_DELAY_MS, advice.data.move.name);
    return () => clearTimeout(timer);
  }, [advice.data]);
  useEffect(() => {
    if (scene.data?.ending?.winner === user) onWin?.();
  }, [scene.data]);

  const lastOwn = moves.findLastIndex((_, i) => (i % 2 === 0) === (first === user));
  const hint = isOurs ? advice.data : undefined;
  const position = ({ terms, lines, figure, moves: offered, latest }: Scene): JSX.Element => {
    const offer = { hinted: hint?.move.name, onMove };
    if (!terms) {
      return (
        <div class="card panel">
          {figure ? <Picture figure={figure} /> : <pre>{lines?.join("\n")}</pre>}
          <MoveButtons moves={offered} {...offer} />
        </div>
      );
    }
    const [shown, colour] = hint
      ? [hint.move, "neutral" as const]
      : [latest, isOurs ? opponent(user) : user];
    const marks = (i: number): Mark[] =>
      shown?.component === i && shown.marks ? [{ ...shown.marks, colour }] : [];
    return (
      <div class="cards">
        {terms.map((term, i) => (
          <PlayCard
            key={i}
            term={term}
            number={i + 1}
            isAlone={terms.length === 1}
            marks={marks(i)}
            moves={offered.filter(({ component }) => component === i)}
            {...offer}
          />
        ))}
      </div>
    );
  };
  const needsTyping =
    scene.data && (!scene.data.terms || scene.data.moves.length >= LIMITS.web.moves);
  return (
    <div class="match">
      <div class="toolbar">
        <p class="outcome grow" ref={status} tabIndex={-1} aria-live="polite">
          {scene.last && statusOf(scene.last, record)}
        </p>
        <button type="button" aria-disabled={!isLive || !isOurs} onClick={() => setHintFor(record)}>
          Hint
        </button>
        <button
          type="button"
          aria-disabled={lastOwn < 0}
          onClick={() => lastOwn >= 0 && onChange({ ...record, moves: moves.slice(0, lastOwn) })}
        >
          Undo
        </button>
        <button type="button" onClick={() => onChange({ ...record, moves: [] })}>
          Start again
        </button>
      </div>
      {scene.last?.caveat && (
        <p class="quiet">The computer's play is not perfect: {scene.last.caveat}</p>
      )}
      <div class="commentary" aria-live="polite">
        {hint ? (
          <p>
            Hint:{" "}
            <button type="button" class="link hint" onClick={() => onMove(hint.move.name)}>
              {moveLabel(hint.move.name)}
            </button>{" "}
            {HINTS[hint.verdict ?? "unknown"]}
          </p>
        ) : moves.length === 0 ? (
          <p>{HOW_TO_MOVE}</p>
        ) : (
          moves.length > lastOwn + 1 && (
            <p>
              {playerName(opponent(user))} played {moveLabel(moves.at(-1) as string)}.
            </p>
          )
        )}
        {advice.fault && <Await query={advice}>{() => null}</Await>}
      </div>
      <Await query={scene} keep>
        {position}
      </Await>
      {needsTyping && isOurs && (
        <Entry
          key={moves.length}
          label="Your move"
          placeholder="Or type a move"
          action="Move"
          onEnter={async (typed) => play(await ask("readMove", [record, typed]))}
        />
      )}
      {lastOwn >= 0 && <Review record={{ ...record, moves: moves.slice(0, lastOwn + 1) }} />}
    </div>
  );
}
