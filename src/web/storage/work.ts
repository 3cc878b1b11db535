// All that is saved.
import type { MatchRecord } from "../engine/matches.ts";
import { isListOf, isNotebook, isText, type Notebook } from "./document.ts";
import { saved } from "./saved.ts";

const WELCOME: Notebook = {
  title: "A first notebook",
  cells: [
    { input: "// Type an expression and press Enter. Names that a cell binds are known below it." },
    { input: 'g := Domineering("...|...|..#")' },
    { input: "{{5|3} | {0|-1}}", view: "thermograph" },
    { input: "table DirectionalPhutball(m, n) for m=2..3 for n=2..4" },
    { input: "order DirectionalPhutball(2, n) for n=2..9" },
  ],
};

interface Shelf<T> {
  readonly items: readonly T[];
  /** The index of the one that is shown. */
  readonly open: number;
}

export function withOpen<T>(shelf: Shelf<T>, item: T): Shelf<T> {
  return { ...shelf, items: shelf.items.with(shelf.open, item) };
}

export function withAdded<T>({ items }: Shelf<T>, item: T): Shelf<T> {
  return { items: [...items, item], open: items.length };
}

export function withoutOpen<T>({ items, open }: Shelf<T>): Shelf<T> {
  return { items: items.toSpliced(open, 1), open: Math.max(0, open - 1) };
}

const isShelf =
  <T>(is: (item: T) => boolean) =>
  ({ items, open }: Shelf<T>): boolean =>
    isListOf(items, is) && Number.isInteger(open) && open >= 0 && open < Math.max(1, items.length);

export const notebooks = saved(
  "notebooks",
  { items: [WELCOME], open: 0 } as Shelf<Notebook>,
  isShelf(isNotebook),
);

export interface Script {
  /** What is in the editor. */
  readonly draft: string;
  /** The text that the user last agreed to run. */
  readonly agreed?: string;
}

export const scripts = saved<Shelf<Script>>(
  "games",
  { items: [], open: 0 },
  isShelf(({ draft, agreed }) => isText(draft) && isText(agreed ?? "")),
);

const isHistory = (texts: readonly string[]): boolean =>
  isListOf(texts, isText) && texts.length > 0;

/** The sum on the boards, last, after those that Undo goes back to. */
export const sums = saved(
  "boards",
  ['Clobber("oxo..xo|.xo..o.") + Domineering("..#.|..#.|.###") + Kayles(5,2)'],
  isHistory,
);

export const endings = saved("chess", ["8/1p5p/p7/4k3/4Pp2/5K1P/PP6/8 w - - 0 1"], isHistory);

export function remember(history: typeof sums, text: string): void {
  if (history.value.at(-1) !== text) history.set([...history.value.slice(-99), text]);
}

export const match = saved<MatchRecord>(
  "play",
  { sum: "Kayles(7)", user: "left", first: "left", moves: [] },
  ({ sum, user, first, moves }) =>
    isText(sum) && isListOf(moves, isText) && [user, first].every((p) => /^(left|right)$/.test(p)),
);

/** For each exercise that is done, the answer that was accepted. */
export const answers = saved<Record<string, string>>("lessons", {}, (data) =>
  Object.values(data).every(isText),
);

export const theme = saved<string>("theme", "", isText);
