import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STARTERS } from "../../rulesets/starters.ts";
import { download } from "../client/files.ts";
import { openBoards, openPlay } from "../client/routes.ts";
import { useStore } from "../client/store.ts";
import { useAnswer } from "../client/use-answer.ts";
import { Scratch } from "../notebook/cell.tsx";
import { Problem } from "../parts/answer.tsx";
import { Menu } from "../parts/controls.tsx";
import { Heading, Suggestions } from "../parts/heading.tsx";
import { type Script, scripts, withAdded, withOpen, withoutOpen } from "../storage/work.ts";
import { CodeEditor } from "./editor.tsx";
import { gamesIn, loadAgreed } from "./modules.ts";

const nameIn = ({ draft }: Script): string => /name:\s*["'`](\w+)/.exec(draft)?.[1] ?? "Unnamed";

function addStarter({ source }: (typeof STARTERS)[string]): void {
  const taken = scripts.value.items.map(nameIn);
  let name = "MyGame";
  for (let n = 2; taken.includes(name); n++) name = `MyGame${n}`;
  scripts.set(withAdded(scripts.value, { draft: source(name) }));
}

function Trial({ name }: { name: string }): JSX.Element | null {
  const { data, pending } = useAnswer("catalogue", []);
  const entry = data?.find((one) => one.name === name);
  if (!entry) return pending ? <p class="working">Working…</p> : null;
  const { kit, expression } = entry.sample ?? {};
  const inputs: Record<string, string> = {
    grid: `table ${name}(m, n) for m=1..2 for n=1..4`,
    pairs: `table ${name}(m, n) for m=1..4 for n=1..4`,
    graph: `${expression}`,
  };
  return (
    <>
      <p role="status">
        <b>{name}</b> is ready: its name now works on the boards, in play and in notebooks.
      </p>
      {expression && (
        <p class="toolbar">
          <button type="button" onClick={() => openBoards(expression)}>
            Put it on a board
          </button>
          <button type="button" onClick={() => openPlay(expression)}>
            Play it
          </button>
        </p>
      )}
      <Scratch
        label={`Trial of ${name}`}
        input={inputs[kit?.kind ?? ""] ?? `table ${name}(n) for n=1..8`}
      />
    </>
  );
}

function Workshop({ script }: { script: Script }): JSX.Element {
  const { draft, agreed } = script;
  const [fault, setFault] = useState<string>();
  const [isChecking, setChecking] = useState(false);
  const [names, setNames] = useState<string[]>([]);
  const revise = (change: Partial<Script>): void => {
    const { items, open } = scripts.value;
    scripts.set(withOpen(scripts.value, { ...items[open], ...change }));
  };
  const onFault = ({ message }: Error): void => setFault(message);
  useEffect(() => {
    if (agreed === undefined) setNames([]);
    else gamesIn(agreed).then(setNames, onFault);
  }, [agreed]);
  const agree = async (): Promise<void> => {
    setFault(undefined);
    await gamesIn(draft);
    if (scripts.value.items[scripts.value.open]?.draft !== draft) return;
    revise({ agreed: draft });
    await loadAgreed();
  };
  const use = (): void => {
    setChecking(true);
    void agree()
      .catch(onFault)
      .then(() => setChecking(false));
  };
  const switchOff = (): Promise<void> => {
    revise({ agreed: undefined });
    return loadAgreed();
  };
  return (
    <div class="halves wide">
      <section class="card" aria-label="Rules">
        <CodeEditor text={draft} onInput={(text) => revise({ draft: text })} onRun={use} />
      </section>
      <section aria-label="Trial" class="cells">
        <div class="toolbar">
          <button type="button" class="primary" aria-keyshortcuts="Control+Enter" onClick={use}>
            Use this game
          </button>
          <kbd>Ctrl+Enter</kbd>
          {agreed !== undefined && (
            <button type="button" onClick={switchOff}>
              Switch it off
            </button>
          )}
        </div>
        {isChecking && <p class="working">Checking the rules…</p>}
        {fault && <Problem message={fault} />}
        {agreed !== undefined && agreed !== draft && (
          <p class="quiet">Your latest changes are not in use yet.</p>
        )}
        {agreed === undefined && (
          <p class="quiet">
            Say which positions a player can move to, and the rest follows: values, boards, winning
            moves and play. Any splits and symmetries that you claim are tried against the plain
            rules first. The code runs apart from this page, with no network.
          </p>
        )}
        {names.map((name) => (
          <Trial key={name} name={name} />
        ))}
      </section>
    </div>
  );
}

export function RulesView(): JSX.Element {
  const shelf = useStore(scripts);
  const script: Script | undefined = shelf.items[shelf.open];
  useEffect(() => {
    if (scripts.value.items.length === 0) addStarter(STARTERS.grid);
  }, [script]);
  const discard = (): void => {
    if (!script || !confirm(`Delete the game ${nameIn(script)}?`)) return;
    scripts.set(withoutOpen(shelf));
    void loadAgreed();
  };
  return (
    <>
      <Heading
        title="Your game"
        words={
          <>
            Write its rules here. The same file works on the command line, with{" "}
            <code>--ruleset</code>.
          </>
        }
      >
        <Menu
          label="Game"
          names={shelf.items.map(nameIn)}
          chosen={shelf.open}
          onChoose={(open) => scripts.set({ ...shelf, open })}
        />
        <button
          type="button"
          onClick={() => script && download(`${nameIn(script)}.ts`, script.draft)}
        >
          Download
        </button>
        <button type="button" onClick={discard}>
          Delete
        </button>
      </Heading>
      <Suggestions words="Start another game:" items={STARTERS} onChoose={addStarter} />
      {script && <Workshop key={`${shelf.open} ${shelf.items.length}`} script={script} />}
    </>
  );
}
