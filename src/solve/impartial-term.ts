import { impartialVersion } from "../rulesets/impartial-version.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { Handle } from "../values/handles.ts";
import { dyadicOf, isInteger, isNimber, nimber } from "../values/nus.ts";
import { requireSeparate } from "./copies.ts";
import { REMOTE_STAR, type Term, valueRules } from "./term.ts";

/** Canonical forms with the moves shared. */
const impartialValueRules: Ruleset<Handle> = {
  ...impartialVersion(valueRules),
  // A nimber is impartial already, and an integer is a row of forced moves.
  theorem({ value }) {
    if (isNimber(value)) return value;
    return isInteger(value) ? nimber(dyadicOf(value).numerator & 1n) : undefined;
  },
};

/** The term in which either player may make the moves of both. */
export function impartialTerm(term: Term): Term {
  if (term === REMOTE_STAR) return term;
  requireSeparate(term);
  const ruleset =
    term.ruleset === valueRules ? impartialValueRules : impartialVersion(term.ruleset);
  return { ruleset, position: term.position, negated: false };
}
