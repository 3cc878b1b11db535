// Runs the user's rulesets. This is the only place where their code is run.
import { FunctionTable } from "../../calculator/function-table.ts";
import {
  checkImports,
  ownTopic,
  rulesetsAmong,
} from "../../calculator/functions/catalogue/own-rulesets.ts";
import { TOPICS } from "../../calculator/functions/topics.ts";
import * as library from "../../index.ts";
import { describeThrown, USER_FILE } from "../../rulesets/guarded.ts";
import type { Ruleset } from "../../rulesets/ruleset.ts";
import { InputError, LimitError } from "../../support/errors.ts";
import { calculator } from "./scope.ts";

const builtIn = calculator.table;

function require(specifier: string): unknown {
  if (specifier !== "upstar") {
    throw new InputError("name", `a game in the page can import only "upstar", not "${specifier}"`);
  }
  return { ...library };
}

function rulesetsOf(code: string): Ruleset<unknown>[] {
  checkImports(code, library);
  const module = { exports: {} };
  // The code starts on the first line, so that errors have the editor's line numbers.
  const wrapped = `(function (exports, require, module) {${code}\n})\n//# sourceURL=${USER_FILE}editor`;
  try {
    // biome-ignore lint/security/noGlobalEval: the user has agreed, and the worker is sandboxed.
    globalThis.eval(wrapped)(module.exports, require, module);
  } catch (error) {
    throw error instanceof LimitError ? error : new InputError("file", describeThrown(error));
  }
  const found = rulesetsAmong(module.exports);
  if (found.length > 0) return found;
  throw new InputError("file", "the code exports no ruleset: write export default before one");
}

/** Guards and checks the rulesets of a compiled module, and gives their names. */
export function tryRules(code: string): string[] {
  const rulesets = rulesetsOf(code);
  ownTopic(rulesets, builtIn);
  return rulesets.map(({ name }) => name);
}

/** Of two rulesets with one name, the later is used. */
export function useRules(modules: readonly string[]): void {
  calculator.table = builtIn;
  const byName = new Map(
    modules.flatMap(rulesetsOf).map((rules) => [`${rules.name}`.toLowerCase(), rules]),
  );
  calculator.table = new FunctionTable([...TOPICS, ownTopic([...byName.values()], builtIn)]);
}
