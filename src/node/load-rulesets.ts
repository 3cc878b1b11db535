// Runs a user's TypeScript or JavaScript file with no build step. It is turned into a CommonJS
// function rather than imported, so that "upstar" can mean this very engine wherever the file lies,
// on any thread and with no loader hook. Line numbers are kept.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import type { Topic } from "../calculator/definition.ts";
import { FunctionTable } from "../calculator/function-table.ts";
import {
  checkImports,
  ownTopic,
  rulesetsAmong,
} from "../calculator/functions/catalogue/own-rulesets.ts";
import { TOPICS } from "../calculator/functions/topics.ts";
import * as library from "../index.ts";
import { describeThrown, USER_FILE } from "../rulesets/guarded.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import { decodeFile } from "../support/decoding.ts";
import { InputError, LimitError } from "../support/errors.ts";
import { LIMITS } from "../support/limits.ts";
import { transpiled } from "../support/transpile.ts";
import { readText } from "./text-files.ts";

interface Module {
  exports: unknown;
}

/** The file that a relative import means, with TypeScript's leeway about its ending. */
function sourceFile(path: string): string | undefined {
  const candidates = [path, `${path}.ts`, `${path}.js`, path.replace(/js$/, "ts")];
  return candidates.find(
    (file) => /\.[cm]?[jt]s$/.test(file) && statSync(file, { throwIfNoEntry: false })?.isFile(),
  );
}

/** A failure is thrown anew, so that the user's line is within the stack trace. */
function foreignModule(path: string, specifier: string): unknown {
  try {
    return createRequire(pathToFileURL(path))(specifier);
  } catch (error) {
    throw new Error(describeThrown(error).split("\n")[0]);
  }
}

function functionOf(
  body: string,
  parameters: string[],
  path: string,
): ReturnType<typeof compileFunction> {
  try {
    return compileFunction(body, parameters, { filename: USER_FILE + basename(path) });
  } catch (error) {
    if (!/^await is only valid/.test((error as Error).message)) throw error;
    const where = "in an async function, or at the top of a file that --ruleset names";
    throw Object.assign(error as Error, { message: `await can be used only ${where}` });
  }
}

type Loaded = Map<string, Module>;

/** Only a file that was named on the command line is waited for, so only it may use `await`. */
function run(path: string, source: string, loaded: Loaded, mayAwait: boolean): unknown {
  const module: Module = { exports: {} };
  loaded.set(path, module);
  const require = (specifier: string): unknown => {
    if (specifier === "upstar") return { ...library };
    const file = /^\.\.?\//.test(specifier) && sourceFile(resolve(dirname(path), specifier));
    if (!file) return foreignModule(path, specifier);
    if (!loaded.has(file)) run(file, decodeFile(readFileSync(file)), loaded, false);
    return loaded.get(file)?.exports;
  };
  const code = transpiled(source, basename(path)).replace(/\bimport\.meta\b/g, "importMeta");
  checkImports(code, library);
  const importMeta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
  const scope = { exports: module.exports, require, module, importMeta };
  const body = mayAwait ? `return (async () => {${code.replace(/^#!/, "//")}\n})()` : code;
  return functionOf(body, Object.keys(scope), path)(...Object.values(scope));
}

/** The rulesets that these files export, as topics for a calculator. Each is guarded and checked. */
export async function loadRulesets(paths: readonly string[]): Promise<Topic[]> {
  const loaded: Loaded = new Map();
  const rulesets = new Set<Ruleset<unknown>>();
  for (const path of paths) {
    const source = await readText(path, LIMITS.rulesets.rulesetFile);
    let found: Ruleset<unknown>[];
    try {
      const file = resolve(path);
      if (!loaded.has(file)) await run(file, source, loaded, true);
      found = rulesetsAmong(loaded.get(file)?.exports);
    } catch (error) {
      if (error instanceof LimitError) throw error;
      throw new InputError("file", `cannot load ${path}: ${describeThrown(error)}`);
    }
    if (found.length === 0) {
      throw new InputError("file", `${path} exports no ruleset; \`upstar new\` writes an example`);
    }
    for (const ruleset of found) rulesets.add(ruleset);
  }
  return [ownTopic([...rulesets], new FunctionTable(TOPICS))];
}
