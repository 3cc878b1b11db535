// A wrong split, key or negative gives wrong values without a sign. So each claim is tried on small
// positions against the values that the moves and the text alone give.
import { print } from "../notation/print.ts";
import { ifLegal, images, randomPosition, seededRandom } from "../rulesets/kits/samples.ts";
import { listMoves } from "../rulesets/moves.ts";
import { componentsOf, expressionOf, keyOf, type Ruleset } from "../rulesets/ruleset.ts";
import { attempt, spend, stepsTaken } from "../support/budget.ts";
import { InputError } from "../support/errors.ts";
import { addAll, negate } from "../values/arithmetic.ts";
import { PLAYERS, type Player } from "../values/player.ts";
import type { Value } from "../values/store.ts";
import { positionValue } from "./position-value.ts";

export interface RulesetCheck {
  /** How many positions were tried. */
  readonly positions: number;
  /** The first false claim, with the position that shows it. */
  readonly fault?: string;
}

interface CheckOptions {
  /** The work to spend, in steps of roughly a microsecond. */
  readonly steps?: number;
  /** Passes over positions in which the rules themselves fail, since play may never meet them. */
  readonly claimsOnly?: boolean;
}

const THOROUGH = 2_000_000;
const LARGEST_SAMPLE = 12;
/** How many samples of each size are drawn, for each step of work. */
const DRAWS_PER_SIZE = 1 / 2000;

class Checker<P> {
  private readonly ruleset: Ruleset<P>;
  private readonly plain: Ruleset<P>;
  private readonly keyed = new Map<string | number, P>();

  constructor(ruleset: Ruleset<P>) {
    this.ruleset = ruleset;
    this.plain = {
      name: ruleset.name,
      moves: (position, player) => ruleset.moves(position, player),
      text: (position) => ruleset.text(position),
      expression: (position) => expressionOf(ruleset, position),
    };
  }

  fault(position: P): string | undefined {
    const fault = this.rulesFault(position);
    if (fault || this.ruleset.loopy) return fault;
    const parts = [...componentsOf(this.ruleset, position)];
    const faults = [
      this.splitFault(position, parts),
      ...parts.flatMap((part) => [this.keyFault(part), this.negativeFault(part)]),
    ];
    return faults.find(Boolean);
  }

  private value(position: P): Value {
    return positionValue(this.plain, position);
  }

  private shown(position: P): string {
    return expressionOf(this.ruleset, position);
  }

  private valued(position: P): string {
    return `${this.shown(position)} = ${print(this.value(position))}`;
  }

  private rulesFault(position: P): string | undefined {
    const { ruleset } = this;
    const [text, name] = [ruleset.text(position), this.shown(position)];
    const options = (from: P, player: Player): string =>
      JSON.stringify([...new Set(listMoves(ruleset, from, player).map(this.plain.text))].sort());
    const [left, right] = PLAYERS.map((player) => options(position, player));
    if (ruleset.text(position) !== text)
      return `moves changes ${name} in place: make a new position`;
    if (ruleset.impartial && left !== right) {
      return `it is declared impartial, but the players have different moves in ${name}`;
    }
    const copy = ruleset.parse ? ruleset.parse(text) : position;
    if (
      ruleset.text(copy) === text &&
      options(copy, "left") === left &&
      options(copy, "right") === right
    ) {
      return undefined;
    }
    return `parse does not undo text: ${name} reads back as another position`;
  }

  private splitFault(position: P, parts: readonly P[]): string | undefined {
    const sum = addAll(parts.map((part) => this.value(part)));
    if (sum === this.value(position)) return undefined;
    const list = parts.map((part) => this.shown(part)).join(" + ") || "nothing";
    return `the split is wrong: ${this.valued(position)}, but it splits into ${list} = ${print(sum)}`;
  }

  private keyFault(part: P): string | undefined {
    const key = keyOf(this.ruleset, part);
    const other = this.keyed.get(key) ?? part;
    this.keyed.set(key, other);
    if (this.value(other) === this.value(part)) return undefined;
    const both = `${this.valued(other)} and ${this.valued(part)}`;
    return `the symmetry or key is wrong: ${both} are taken for the same game`;
  }

  private negativeFault(part: P): string | undefined {
    const opposite = this.ruleset.negative?.(part);
    if (opposite === undefined) return undefined;
    if (this.value(opposite) === negate(this.value(part))) return this.keyFault(opposite);
    return `the negative is wrong: ${this.valued(part)}, but its negative ${this.valued(opposite)}`;
  }
}

/** The ruleset's examples, or else random positions that slowly grow. */
function* roots<P>(ruleset: Ruleset<P>, steps: number): Generator<P> {
  const { examples } = ruleset;
  if (examples && ruleset.parse) {
    for (const text of examples) yield ruleset.parse(text);
    return;
  }
  const random = seededRandom(1);
  for (let size = 1; size <= LARGEST_SAMPLE; size++) {
    for (let draw = 0; draw < steps * DRAWS_PER_SIZE; draw++) {
      const position = randomPosition(ruleset, size, random);
      if (position !== undefined) yield position;
    }
  }
}

/** Tries a ruleset's split, symmetry, negative, text and impartiality against its plain rules. */
export function checkRuleset<P>(ruleset: Ruleset<P>, options: CheckOptions = {}): RulesetCheck {
  const { steps = THOROUGH, claimsOnly } = options;
  const checker = new Checker(ruleset);
  const end = stepsTaken() + steps;
  const seen = new Set<string>();
  let positions = 0;
  for (const root of roots(ruleset, steps)) {
    const waiting = [root, ...images(ruleset.kit, root).filter((p) => ifLegal(ruleset, p))];
    for (const position of waiting) {
      if (stepsTaken() > end) return { positions };
      spend(16);
      try {
        const text = ruleset.text(position);
        if (seen.has(text)) continue;
        seen.add(text);
        const fault = attempt(steps / 8, () => checker.fault(position) ?? "");
        if (fault) return { positions: positions + 1, fault };
        if (fault === "") positions++;
        // With no kit to draw from, the positions that play reaches are the only ones known.
        if (ruleset.kit && !ruleset.examples) continue;
        const next = attempt(steps / 8, () =>
          PLAYERS.flatMap((p) => listMoves(ruleset, position, p)),
        );
        for (const option of next ?? []) waiting.push(option);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!claimsOnly) return { positions, fault: error.message };
      }
    }
  }
  return { positions };
}
