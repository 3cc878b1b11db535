import { subtractionCode } from "../../impartial/code.ts";
import { InputError } from "../../support/errors.ts";
import { member } from "../family.ts";
import type { Heaps } from "../kits/heaps.ts";
import type { Ruleset } from "../ruleset.ts";
import { codedRuleset } from "./take-and-break.ts";

function takeAny(name: string, amounts: readonly number[]): Ruleset<Heaps> {
  return codedRuleset(
    { name, moves: (n) => amounts.filter((taken) => taken <= n).map((taken) => [n - taken]) },
    () => subtractionCode(amounts),
  );
}

/** Take one or two. */
export const cookiesRules = takeAny("Cookies", [1, 2]);

/** Take one, two or three. */
export const twentyOneRules = takeAny("TwentyOne", [1, 2, 3]);

/** Take any of the given amounts. */
export function subtractionRules(set: readonly number[]): Ruleset<Heaps> {
  const bad = set.find((amount) => !Number.isSafeInteger(amount) || amount < 1);
  if (bad !== undefined) {
    throw new InputError("position", `a subtraction set holds positive integers, not ${bad}`);
  }
  const amounts = [...new Set(set)].sort((a, b) => a - b);
  return member(`Subtraction([${amounts}])`, (name) => takeAny(name, amounts));
}
