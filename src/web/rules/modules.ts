// From the sources that the user has agreed to run to what the engine loads.
import { ask, modules } from "../client/engine.ts";
import { report } from "../client/notice.ts";
import { scripts } from "../storage/work.ts";

export function agreedSources(): string[] {
  return scripts.value.items.flatMap(({ agreed }) => agreed ?? []);
}

async function compiled(source: string): Promise<string> {
  return (await import("../../support/transpile.ts")).transpiled(source, "editor");
}

/** Runs the source in the engine, which checks its rulesets and gives their names. */
export async function gamesIn(source: string): Promise<string[]> {
  return ask("tryRules", [await compiled(source)]);
}

export async function loadAgreed(): Promise<void> {
  await Promise.all(agreedSources().map(compiled)).then((codes) => modules.set(codes), report);
}
