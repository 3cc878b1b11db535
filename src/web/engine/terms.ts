// Terms to and from the data that the page edits.
import { RulesetDatum } from "../../calculator/functions/ruleset-forms.ts";
import { ownFigure } from "../../figures/sum.ts";
import { expressionOf, type Ruleset } from "../../rulesets/ruleset.ts";
import {
  negatedTerm,
  type Term,
  termExpression,
  termText,
  writtenValue,
} from "../../solve/term.ts";
import { InputError } from "../../support/errors.ts";
import { LIMITS, requireWithin } from "../../support/limits.ts";
import type { TermData } from "./protocol.ts";
import { scoped } from "./scope.ts";
import { shown } from "./values.ts";

export function termData(term: Term): TermData {
  const { ruleset, position, negated } = term;
  const { name, kit } = ruleset;
  const expression = expressionOf(ruleset, position);
  if (kit) return { name, negated, expression, kit, position };
  const value = writtenValue(term);
  const lines =
    value === undefined
      ? (ruleset.picture?.(position) ?? [termText(term)])
      : [shown(value).text ?? "{…|…}"];
  return { name, negated, expression, lines, figure: ownFigure(term) };
}

function rulesetNamed(name: string): Ruleset<unknown> {
  const datum = scoped().evaluate(name);
  if (datum instanceof RulesetDatum) return datum.ruleset;
  throw new InputError("name", `the positions of ${name} can be typed, but not edited`);
}

export function termFrom({ name, negated, position, expression }: TermData): Term {
  let term: Term;
  if (expression === undefined) {
    const ruleset = rulesetNamed(name);
    // Reading its text refuses a position that the rules do not allow.
    ruleset.parse?.(ruleset.text(position));
    term = { ruleset, position, negated: false };
  } else {
    [term] = scoped().game(expression).terms;
  }
  return negated ? negatedTerm(term) : term;
}

/** An expression that reads back term for term. */
export function sumExpression(terms: readonly Term[]): string {
  const parts = terms.map((term, i) => {
    const text = termExpression(term);
    if (i === 0) return text;
    return term.negated ? ` - ${text.slice(1)}` : ` + ${/^[+-]/.test(text) ? `(${text})` : text}`;
  });
  return parts.join("");
}

export function readTerms(expression: string): TermData[] {
  if (expression.trim() === "") return [];
  const { terms } = scoped().game(expression);
  requireWithin(terms.length, LIMITS.web.terms, "terms to show as boards");
  return terms.map(termData);
}

export function writeTerms(terms: readonly TermData[]): string {
  return sumExpression(terms.map(termFrom));
}
