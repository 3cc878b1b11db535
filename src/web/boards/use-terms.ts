import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../client/engine.ts";
import type { TermData } from "../engine/protocol.ts";
import { remember, sums } from "../storage/work.ts";

export interface Draft {
  readonly terms: readonly TermData[];
  /** The saved sum that these terms are, once the engine has written them out. */
  readonly sum?: string;
}

/** The terms of the saved sum. An edit shows at once, and is saved when the engine has its text. */
export function useTerms(sum: string): {
  draft?: Draft;
  fault?: string;
  edit(terms: readonly TermData[]): void;
} {
  const [draft, setDraft] = useState<Draft>();
  const latest = useRef(draft);
  latest.current = draft;
  const [fault, setFault] = useState<string>();
  const onFault = ({ message }: Error): void => setFault(message);
  useLayoutEffect(() => {
    if (latest.current?.sum === sum) return;
    setDraft(undefined);
    setFault(undefined);
    ask("readTerms", [sum]).then(
      (terms) => sum === sums.value.at(-1) && setDraft({ terms, sum }),
      onFault,
    );
  }, [sum]);
  const edit = (terms: readonly TermData[]): void => {
    latest.current = { terms };
    setDraft(latest.current);
    setFault(undefined);
    ask("writeTerms", [terms]).then((text) => {
      if (latest.current?.terms !== terms) return;
      latest.current = { terms, sum: text };
      setDraft(latest.current);
      remember(sums, text);
    }, onFault);
  };
  return { draft, fault, edit };
}
