import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../support/limits.ts";
import type { Player } from "../../values/player.ts";
import { ask } from "../client/engine.ts";
import { openPlay } from "../client/routes.ts";
import { useStore } from "../client/store.ts";
import { useAnswer } from "../client/use-answer.ts";
import type { Entry as CatalogueEntry } from "../engine/catalogue.ts";
import type { TermData } from "../engine/protocol.ts";
import type { WinningMoveData } from "../engine/sums.ts";
import { Await, Choice, Entry, Fold, Problem, SIDES } from "../parts/controls.tsx";
import { Why } from "../parts/explanation.tsx";
import { ShareButton } from "../parts/links.tsx";
import { remember, sums } from "../storage/work.ts";
import { TermCard, useAppraisal } from "./card.tsx";
import { titleOf } from "./term.tsx";
import { OutcomeLine, WinningMoves } from "./verdict.tsx";

interface Draft {
  readonly terms: readonly TermData[];
  /** The saved sum that these terms are, once the engine has written them out. */
  readonly sum?: string;
}

/** The terms of the saved sum. An edit shows at once, and is saved when the engine has its text. */
function useTerms(sum: string): {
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

function GameMenu({
  entries,
  onAdd,
}: {
  entries: readonly CatalogueEntry[];
  onAdd(term: TermData): void;
}): JSX.Element {
  const games = entries.filter(({ sample }) => sample);
  const [name, setName] = useState("Clobber");
  const chosen = games.find((game) => game.name === name);
  return (
    <>
      <select
        aria-label="Game to add"
        title={chosen?.summary}
        value={name}
        onChange={(e) => setName(e.currentTarget.value)}
      >
        {[...new Set(games.map(({ topic }) => topic))].map((topic) => (
          <optgroup key={topic} label={topic}>
            {games
              .filter((game) => game.topic === topic)
              .map((game) => (
                <option key={game.signature} value={game.name}>
                  {titleOf(game)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <button type="button" class="primary" onClick={() => chosen?.sample && onAdd(chosen.sample)}>
        Add board
      </button>
    </>
  );
}

interface SumProps extends Draft {
  readonly isLegal: boolean;
  readonly entries: readonly CatalogueEntry[];
  edit(terms: readonly TermData[]): void;
}

function Total({ terms }: Draft): JSX.Element {
  return useAppraisal(terms)[1];
}

function Sum({ terms, sum, entries, isLegal, edit }: SumProps): JSX.Element {
  const [player, setPlayer] = useState<Player>("left");
  const [opened, setOpened] = useState<WinningMoveData>();
  // It may take long, so it is asked last: once the sum is saved and each board has its value.
  const [settled, setSettled] = useState<readonly TermData[]>();
  useEffect(() => setSettled(sum === undefined ? undefined : terms), [terms, sum]);
  const verdict = useAnswer("verdictOn", isLegal ? [terms] : undefined, settled !== terms);
  const winning = verdict.data?.moves[player] ?? [];
  const marked = opened && winning.includes(opened) ? [opened] : winning;
  const marksOn = (i: number) =>
    marked.flatMap(({ component, marks }) =>
      component === i && marks ? { ...marks, colour: player } : [],
    );
  return (
    <>
      <div class="cards">
        {terms.map((term, i) => (
          <TermCard
            key={`${i} ${term.name}`}
            term={term}
            number={i + 1}
            rules={entries.find(({ name }) => name === term.name)?.summary}
            marks={marksOn(i)}
            onChange={(...changed) => edit(terms.toSpliced(i, 1, ...changed))}
          />
        ))}
      </div>
      <section class="card panel" aria-label="The sum">
        <div class="toolbar">
          <div class="grow" aria-live="polite">
            <Await query={verdict} keep>
              {({ outcome }) => <OutcomeLine outcome={outcome} />}
            </Await>
          </div>
          {terms.length > 1 && <Total terms={terms} />}
        </div>
        <div class="toolbar">
          <span class="quiet">Mark the winning moves of</span>
          <Choice label="Winning moves of" options={SIDES} chosen={player} onChoose={setPlayer} />
          <span class="grow" />
          <button type="button" disabled={!sum} onClick={() => sum && openPlay(sum, player)}>
            Play this sum
          </button>
        </div>
        {verdict.last && (
          <Await query={verdict} keep>
            {(data) => <WinningMoves verdict={data} player={player} onOpen={setOpened} />}
          </Await>
        )}
        <Fold summary="Explain the whole sum">{sum && <Why source={{ input: sum }} />}</Fold>
      </section>
    </>
  );
}

export function BoardsView(): JSX.Element {
  const history = useStore(sums);
  const sum = history[history.length - 1];
  const { draft, fault, edit } = useTerms(sum);
  const entries = useAnswer("catalogue", []).last ?? [];
  const terms = draft?.terms ?? [];
  const enter = async (text: string): Promise<void> => {
    await ask("readTerms", [text]);
    remember(sums, text);
  };
  return (
    <>
      <div class="title">
        <div>
          <h1>Boards</h1>
          <p>
            Click a board to change it. The boards make a sum: each move is made on just one of
            them.
          </p>
        </div>
        <div class="toolbar">
          <GameMenu
            entries={entries}
            onAdd={(term) => terms.length < LIMITS.web.terms && edit([...terms, term])}
          />
          <button
            type="button"
            disabled={history.length < 2}
            onClick={() => sums.set(history.slice(0, -1))}
          >
            Undo
          </button>
          <ShareButton content={{ kind: "boards", position: sum }} />
        </div>
      </div>
      <Entry
        label="The sum as an expression"
        value={sum}
        placeholder="Or type a sum, such as Nim(3,4) + {1|*}"
        action="Set"
        onEnter={enter}
      />
      {fault && <Problem message={fault} />}
      {draft && terms.length > 0 && (
        <Sum {...draft} entries={entries} isLegal={!fault} edit={edit} />
      )}
      {draft && terms.length === 0 && (
        <p class="card panel quiet">There is no board yet. Choose a game and add one.</p>
      )}
      {!draft && !fault && <p class="working">Working…</p>}
    </>
  );
}
