// The other ways in which graphs are written down: edge lists, and McKay's graph6 and digraph6.
import { LIMITS, requireWithin } from "../../support/limits.ts";
import type { Graph } from "./graph.ts";
import { GraphBuilder, requireGraphSize } from "./graph-builder.ts";
import { readGraphNotation } from "./graph-notation.ts";
import type { GraphKit } from "./kit.ts";

/**
 * Numbered vertices, in ascending order. Either every edge has a mark, as in `0-1-2, 2>3, 3 l 4`,
 * or none has, as in `(0,1), (1,2)`. `2=L` gives a vertex its letter.
 */
function readEdgeList(builder: GraphBuilder): Graph {
  const { text, kit } = builder;
  const numbers = [...new Set(text.match(/\d+/g)?.map(Number))].sort((a, b) => a - b);
  requireGraphSize(numbers.length, 0);
  if (!Number.isSafeInteger(numbers.at(-1))) builder.fail("a vertex's number is too large", 0);
  const indices = new Map(numbers.map((number, index) => [number, index]));
  const letters = new Map<number, string>();
  const tokens = [
    ...text.matchAll(/(\d+)(?:\s*=\s*(\S))?|([<>]|[^\s\d,;()[\]{}<>][<>]?)|[;\n)\]}]/gu),
  ];
  const hasMarks = tokens.some((token) => token[3]);
  let from: number | undefined;
  let mark: RegExpExecArray | undefined;
  const endItem = (at: number): void => {
    if (mark) builder.fail("expected a vertex's number after this edge", mark.index);
    if (!hasMarks && from !== undefined && !letters.has(from)) {
      builder.fail("an edge needs two vertices", at);
    }
    from = undefined;
  };
  for (const token of tokens) {
    if (token[3]) {
      if (from === undefined || mark) builder.fail("expected a vertex's number here", token.index);
      mark = token;
    } else if (!token[1]) endItem(token.index - 1);
    else {
      const to = indices.get(Number(token[1])) as number;
      if (token[2]) {
        const letter = builder.letter("vertex", token[2], token.index + token[0].length - 1);
        if ((letters.get(to) ?? letter) !== letter) {
          builder.fail(`vertex ${token[1]} already has another letter`, token.index);
        }
        letters.set(to, letter);
      }
      const at = (mark ?? token).index;
      if (from !== undefined && (mark || !hasMarks)) {
        const [, stem, arrow] =
          /^(.*?)([<>]?)$/u.exec(mark?.[0] ?? (kit.directed ? ">" : "-")) ?? [];
        builder.addEdge(from, to, builder.letter("edge", stem || "-", at), arrow, at);
        from = hasMarks ? to : undefined;
      } else from = !hasMarks && token[2] ? undefined : to;
      mark = undefined;
    }
  }
  endItem(text.length);
  for (const v of numbers.keys())
    builder.addVertex(letters.get(v) ?? builder.letter("vertex", ".", 0));
  return builder.graph();
}

const GRAPH6 = /^\s*(>>(?:di)?graph6<<)?(&?)([?-~]+)(?:\s+(\S+))?\s*$/;

/** The code, then optionally a space and one letter for each vertex. Undefined if it is not one. */
function readGraph6(builder: GraphBuilder): Graph | undefined {
  const { text, kit } = builder;
  const [, header, arrows, code, letters] = GRAPH6.exec(text) ?? [];
  if (!code || (!header && !kit.edgeLetters["-"])) return undefined;
  const sixes = Array.from(code, (character) => character.charCodeAt(0) - 63);
  const sizeDigits = sixes[0] < 63 ? sixes.splice(0, 1) : sixes.splice(0, 4).slice(1);
  const n = sizeDigits.reduce((sum, digit) => 64 * sum + digit, 0);
  const length = Math.ceil((arrows ? n * n : (n * (n - 1)) / 2) / 6);
  if (sixes.length !== length) {
    if (!header && !arrows) return undefined;
    builder.fail(`a code for ${n} vertices has ${length} characters after the size`, text.length);
  }
  const lettersAt = letters ? text.lastIndexOf(letters) : 0;
  if (letters && letters.length !== n) {
    builder.fail(`this graph has ${n} vertices, but ${letters.length} letters follow`, lettersAt);
  }
  for (let v = 0; v < n; v++) {
    builder.addVertex(builder.letter("vertex", letters?.[v] ?? ".", lettersAt + v));
  }
  for (let a = 0, bit = 0; a < n; a++) {
    for (let b = 0; b < (arrows ? n : a); b++, bit++) {
      if (!(sixes[Math.floor(bit / 6)] & (32 >> (bit % 6)))) continue;
      builder.addEdge(a, b, builder.letter("edge", "-", 0), arrows && ">", 0);
    }
  }
  return builder.graph();
}

/** Reads CGSuite's notation, an edge list, graph6 or digraph6. */
export function parseGraph(text: string, kit: GraphKit): Graph {
  requireWithin(text.length, LIMITS.rulesets.positionText, "characters in a graph");
  const builder = new GraphBuilder(text, kit);
  if (/^[\s([{]*\d/.test(text)) return readEdgeList(builder);
  return readGraph6(builder) ?? readGraphNotation(builder);
}
