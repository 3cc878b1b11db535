// How a run starts. Any run would work supervised: the other two ways only save time.
import { COMMANDS } from "./command-list.ts";

/**
 * Soonest first:
 * - quick: on the main thread, from the one-file build, whose compiled code is kept;
 * - direct: on the main thread, from the full build;
 * - supervised: in a worker, so that the run can wait for input and go on after Ctrl-C.
 */
const STARTS = ["quick", "direct", "supervised"] as const;
export type Start = (typeof STARTS)[number];

function startFor(word: string): Start {
  if (Object.hasOwn(COMMANDS, word)) return COMMANDS[word].start;
  return word.startsWith("--ruleset") ? "direct" : "quick";
}

/** The arguments are not parsed yet, so any word that could be a command counts as one. */
export function startOf(args: readonly string[]): Start {
  const wanted = args.map(startFor);
  return STARTS.findLast((start) => wanted.includes(start)) ?? "quick";
}
