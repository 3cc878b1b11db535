// What passes between the page and the engine's worker. All of it is plain data.
import type { Figure } from "../../figures/figure.ts";
import type { Kit } from "../../rulesets/kits/kit.ts";
import type { Span } from "../../support/errors.ts";

export interface Request {
  readonly service: string;
  readonly args: readonly unknown[];
}

export interface Fault {
  /** An InputError's or a LimitError's code, "stopped", or "defect". */
  readonly code: string;
  readonly message: string;
  readonly span?: Span;
}

export type Reply =
  | { readonly kind: "progress"; readonly positions: number }
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "fault"; readonly fault: Fault };

/** A term of a sum. The page can draw and edit one that has a kit. */
export interface TermData<P = unknown> {
  /** Of its ruleset. */
  readonly name: string;
  readonly negated: boolean;
  readonly loopy?: boolean;
  readonly kit?: Kit;
  readonly position?: P;
  /** Without its sign. It is dropped when the position is edited. */
  readonly expression?: string;
  /** What stands for a term with no kit. */
  readonly lines?: readonly string[];
  readonly figure?: Figure;
}

/** A value, in the format for typesetting. */
export interface ShownValue {
  /** Undefined if it is too long to read at once. */
  readonly text?: string;
  /** What matters most about a value that has no text. */
  readonly summary?: string;
}
