// In misère play values say nothing, so a sum is played on its components themselves. Each is met
// once, under its key, and its moves are listed when they are first wanted.
import { formOf, heapForm, type MisereForm, sum } from "../misere/forms.ts";
import { nimRules } from "../rulesets/heaps/nim.ts";
import type { Heaps } from "../rulesets/kits/heaps.ts";
import { listMoves } from "../rulesets/moves.ts";
import { componentsOf, expressionOf, keyOf, type Ruleset } from "../rulesets/ruleset.ts";
import { spend } from "../support/budget.ts";
import { InputError } from "../support/errors.ts";
import { resettable } from "../support/memory.ts";
import { postorder } from "../support/recursion.ts";
import { isNimber, nusParts } from "../values/nus.ts";
import { opponent, type Player } from "../values/player.ts";
import { requireSeparate } from "./copies.ts";
import { type Term, termExpression, writtenValue } from "./term.ts";

export interface Component extends Term {
  readonly id: number;
  /** For each of a player's moves, the components that it leaves. */
  readonly moves: Partial<Record<Player, Component[][]>>;
  form?: MisereForm;
}

const graph = resettable(() => ({
  size: 0,
  byRuleset: new WeakMap<Ruleset<unknown>, Map<string, Component>>(),
}));

/** A nimber that is written as a value is played as the nim heap that is its canonical form. */
export function asPlayed(term: Term): Term {
  requireSeparate(term);
  const value = writtenValue(term);
  if (value === undefined || !isNimber(value)) return term;
  return { ruleset: nimRules, position: [nusParts(value).nimber], negated: false };
}

export function componentsOfTerm(term: Term): Component[] {
  const { ruleset } = term;
  const negated = term.negated && !ruleset.impartial;
  const state = graph();
  const known = state.byRuleset.get(ruleset) ?? new Map<string, Component>();
  state.byRuleset.set(ruleset, known);
  return Array.from(componentsOf(ruleset, term.position), (position) => {
    spend(8);
    const key = `${negated ? "-" : "+"}${keyOf(ruleset, position)}`;
    const found = known.get(key) ?? { id: state.size++, ruleset, position, negated, moves: {} };
    known.set(key, found);
    return found;
  });
}

export function movesOf(component: Component, player: Player): Component[][] {
  const { ruleset, position, negated, moves } = component;
  const mover = ruleset.impartial ? "left" : negated ? opponent(player) : player;
  moves[mover] ??= listMoves(ruleset, position, mover).map((option) =>
    componentsOfTerm({ ruleset, position: option, negated }),
  );
  return moves[mover];
}

export function refuseCycle({ ruleset, position }: Term): never {
  const where = expressionOf(ruleset, position);
  throw new InputError("domain", `play can return to ${where}, so this is not a short game`);
}

function sumOfForms(components: readonly Component[]): MisereForm {
  return components.reduce((total, c) => sum(total, c.form ?? refuseCycle(c)), heapForm(0));
}

export function requireImpartial(terms: readonly Term[]): void {
  const partizan = terms.map(asPlayed).find(({ ruleset }) => !ruleset.impartial);
  if (!partizan) return;
  const cause = `${termExpression(partizan).slice(0, 80)} is not an impartial position`;
  throw new InputError("domain", `${cause}; misereOutcome takes any game, and Impartial(g) is one`);
}

/** The misère canonical form of a sum of impartial positions. */
export function misereFormOf(terms: readonly Term[]): MisereForm {
  requireImpartial(terms);
  const components = terms.map(asPlayed).flatMap(componentsOfTerm);
  const below = (component: Component): Component[] => {
    if (component.ruleset === nimRules) {
      component.form ??= heapForm(Number((component.position as Heaps)[0]));
    }
    return component.form ? [] : movesOf(component, "left").flat();
  };
  for (const component of postorder(components, below)) {
    component.form ??= formOf(movesOf(component, "left").map(sumOfForms));
  }
  return sumOfForms(components);
}
