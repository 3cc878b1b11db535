// A grid or a strip of any ruleset, to look at, to edit or to move on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { boardFigure } from "../../figures/board.ts";
import type { Board } from "../../rulesets/kits/board.ts";
import type { BoardKit } from "../../rulesets/kits/kit.ts";
import { pointName } from "../../rulesets/kits/point-names.ts";
import { LIMITS } from "../../support/limits.ts";
import type { Appraisal } from "../engine/sums.ts";
import { Stepper } from "../parts/controls.tsx";
import { Value } from "../parts/math.tsx";
import { cycled, emptyLetter, letterName, painted, resized } from "./edits.ts";
import { BoardGeometry, COMPONENT_COLOURS, type Mark } from "./marks.ts";
import { PointGrid, pinned } from "./point-grid.tsx";

export interface BoardProps {
  readonly board: Board;
  readonly kit: BoardKit;
  readonly components?: Appraisal["components"];
  readonly marks?: readonly Mark[];
  readonly isLarge?: boolean;
  stateOf?(at: number): string | undefined;
  onPick?(at: number, isBackwards: boolean): void;
  onType?(at: number, key: string): boolean;
}

export function BoardSurface({
  board,
  kit,
  components = [],
  marks = [],
  isLarge,
  stateOf,
  ...handlers
}: BoardProps): JSX.Element {
  if (board.points.length === 0) return <p class="quiet">nothing left</p>;
  const size = board.columns > 8 ? 32 : isLarge ? 56 : 40;
  const geometry = new BoardGeometry(board, kit, size);
  const plain = boardFigure(board, kit, size);
  const parts = components.length > 1 ? components : [];
  const colour = (i: number) => COMPONENT_COLOURS[i % COMPONENT_COLOURS.length];
  const outlines = parts.flatMap(({ points }, i) => geometry.outline(points, colour(i)));
  const figure = {
    ...plain,
    shapes: [
      ...plain.shapes,
      ...geometry.coordinates(),
      ...outlines,
      ...marks.flatMap((mark) => geometry.move(mark)),
    ],
  };
  const targets = board.points.split("").map((letter, at) => ({
    at: geometry.centre(at),
    size,
    label: `${pointName(board, at)}, ${kit.ball && at === 0 ? "ball" : letterName(kit, letter)}`,
    state: stateOf?.(at),
  }));
  return (
    <PointGrid
      figure={figure}
      label="Board"
      targets={targets}
      columns={board.columns}
      {...handlers}
    >
      {parts.map(({ points, value }, i) => {
        const [x, y] = geometry.centre(points[0]);
        const place = pinned(figure, [x - size / 2, y - size / 2]);
        return (
          <span key={i} class="tag corner" style={{ ...place, color: `var(--draw-${colour(i)})` }}>
            <Value value={value} brief />
          </span>
        );
      })}
    </PointGrid>
  );
}

/** With more letters than this, a click paints the one that is chosen rather than the next. */
const MOST_TO_CYCLE = 6;

export function BoardEditor({
  onEdit,
  ...props
}: BoardProps & { onEdit(board: Board): void }): JSX.Element {
  const { board, kit } = props;
  const { rows, columns, points } = board;
  const letters = Object.keys(kit.letters);
  const [brush, setBrush] = useState(letters[1]);
  const hasBrush = letters.length > MOST_TO_CYCLE;
  const paint = (at: number, letter: string): void => {
    if (!(kit.ball && at === 0)) onEdit(painted(board, at, letter));
  };
  const onPick = (at: number, isBackwards: boolean): void => {
    if (hasBrush) paint(at, points[at] === brush ? emptyLetter(kit.letters) : brush);
    else paint(at, cycled(kit.letters, points[at], isBackwards));
  };
  const onType = (at: number, key: string): boolean => {
    if (letters.includes(key)) paint(at, key);
    return letters.includes(key);
  };
  const most = LIMITS.web.side;
  return (
    <>
      <div class="stage">
        <BoardSurface {...props} onPick={onPick} onType={onType} />
      </div>
      <div class="tools">
        {kit.kind === "grid" && (
          <Stepper
            name="row"
            value={rows}
            most={most}
            onChange={(n) => onEdit(resized(board, kit, n, columns))}
          />
        )}
        <Stepper
          name="column"
          value={columns}
          most={most}
          onChange={(n) => onEdit(resized(board, kit, rows, n))}
        />
        {hasBrush && (
          <select
            aria-label="Piece to place"
            value={brush}
            onChange={(e) => setBrush(e.currentTarget.value)}
          >
            {letters.map((letter) => (
              <option key={letter} value={letter}>
                {letterName(kit, letter)}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          class="link"
          onClick={() => onEdit(resized({ ...board, points: "" }, kit, rows, columns))}
        >
          Clear
        </button>
      </div>
    </>
  );
}
