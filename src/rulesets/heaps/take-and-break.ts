import { type Code, heapOptions, parseCode } from "../../impartial/code.ts";
import { heapMovesToValue } from "../../impartial/moves-to-value.ts";
import { nimSequence } from "../../impartial/nim-sequence.ts";
import { isNimber, nimber, nusParts } from "../../values/nus.ts";
import { member } from "../family.ts";
import { type HeapRules, type Heaps, heapRuleset } from "../kits/heaps.ts";
import type { Ruleset } from "../ruleset.ts";

/** A heap game that has a code, and with it the tuned path and the periodicity theorems. */
interface CodedRuleset extends Ruleset<Heaps> {
  readonly code: () => Code;
}

export function codeOf(ruleset: Ruleset<unknown>): Code | undefined {
  return (ruleset as Partial<CodedRuleset>).code?.();
}

/** Plain rules, with the code that says the same. The code is read on first use. */
export function codedRuleset(rules: HeapRules, read: () => Code): CodedRuleset {
  let known: Code | undefined;
  const code = (): Code => {
    known ??= read();
    return known;
  };
  const heapValue = (heap: bigint): bigint => nimSequence(code()).value(heap);
  return {
    ...heapRuleset({ theorem: (heap) => nimber(heapValue(heap)), ...rules }),
    code,
    *movesToValue(position, _player, target) {
      if (!isNimber(target)) return;
      const change = position.reduce((sum, heap) => sum ^ heapValue(heap), nusParts(target).nimber);
      for (const [i, heap] of position.entries()) {
        for (const left of heapMovesToValue(code(), heap, heapValue(heap) ^ change)) {
          yield position.toSpliced(i, 1, ...left);
        }
      }
    },
  };
}

function fromCode(name: string, read: () => Code): CodedRuleset {
  const ruleset: CodedRuleset = codedRuleset(
    { name, moves: (n) => heapOptions(ruleset.code(), n) },
    read,
  );
  return ruleset;
}

/** Split a heap into two of different sizes. */
export const grundysGameRules = fromCode("GrundysGame", () => parseCode("4!.0"));

/** Remove two adjacent pins from a row. */
export const dawsonsKaylesRules = fromCode("DawsonsKayles", () => parseCode("0.07"));

export function takeAndBreakRules(text: string): CodedRuleset {
  const code = parseCode(text);
  return member(`TakeAndBreak("${code.text}")`, (name) => fromCode(name, () => code));
}
