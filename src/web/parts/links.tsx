// Making links, and opening what a link or a file holds.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { modules, report } from "../client/engine.ts";
import { copy } from "../client/files.ts";
import { go, openBoards, openPlay, route } from "../client/routes.ts";
import { notice, Store, useStore } from "../client/store.ts";
import { agreedSources, gamesIn, loadAgreed } from "../rules/modules.ts";
import type { Content, Shared } from "../storage/document.ts";
import { LINK_START, readFragment, writeFragment } from "../storage/link.ts";
import { endings, notebooks, remember, scripts, withAdded } from "../storage/work.ts";
import { Scroller } from "./picture.tsx";

/** The content, with the code of those of the user's games that it names. */
export async function withCode(content: Content): Promise<Shared> {
  const words = new Set(
    JSON.stringify(content)
      .replace(/\\\w/g, " ")
      .toLowerCase()
      .match(/[\p{L}\d_]+/gu),
  );
  const code: string[] = [];
  for (const source of modules.value.length > 0 ? agreedSources() : []) {
    const names = await gamesIn(source);
    if (names.some((name) => words.has(name.toLowerCase()))) code.push(source);
  }
  return code.length > 0 ? { ...content, code } : content;
}

export function ShareButton({ content }: { content: Content }): JSX.Element {
  const share = async (): Promise<void> => {
    const link = location.href.split("#")[0] + (await writeFragment(await withCode(content)));
    notice.set({ text: (await copy(link)) ? "The link is copied:" : "Copy this link:", link });
  };
  return (
    <button type="button" onClick={() => share().catch(report)}>
      Share
    </button>
  );
}

/** What waits for the reader to agree to its code. */
const offered = new Store<Shared | undefined>(undefined);

const newCode = ({ code = [] }: Shared): string[] =>
  code.filter((text) => !agreedSources().includes(text));

/** A notebook joins the others, and Undo goes back from a position. */
function show(content: Content): void {
  if (content.kind === "notebook") {
    notebooks.set(withAdded(notebooks.value, { title: content.title, cells: content.cells }));
    go("notebook");
  } else if (content.kind === "chess") {
    remember(endings, content.position);
    go("chess");
  } else (content.kind === "play" ? openPlay : openBoards)(content.position);
}

export function open(shared: Shared): void {
  if (newCode(shared).length > 0) offered.set(shared);
  else show(shared);
}

export function refuse(what: string, { message }: Error): void {
  notice.set({
    text: `${what} could not be opened: ${message}. Your work is as it was.`,
    isError: true,
  });
}

export async function followLink(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith(LINK_START)) return;
  // Otherwise a reload would open it a second time.
  history.replaceState(null, "", `#${route.value}`);
  await readFragment(hash).then(open, (error) => refuse("The link", error));
}

async function accept(shared: Shared, mayRun: boolean): Promise<void> {
  offered.set(undefined);
  for (const draft of newCode(shared)) {
    let agreed: string | undefined;
    try {
      if (mayRun) await gamesIn(draft);
      agreed = mayRun ? draft : undefined;
    } catch (error) {
      report({ message: `its code is switched off, under Your game: ${(error as Error).message}` });
    }
    scripts.set(withAdded(scripts.value, { draft, agreed }));
  }
  if (mayRun) await loadAgreed();
  show(shared);
}

export function Consent(): JSX.Element | null {
  const shared = useStore(offered);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [shared]);
  if (!shared) return null;
  return (
    <dialog ref={dialog} aria-labelledby="consent" onClose={() => offered.set(undefined)}>
      <h2 id="consent">This comes with code</h2>
      <p>
        It defines a game, and has not been run. If you agree, it runs apart from this page, with no
        network and no sight of your saved work, though it sees what you ask the engine and could
        falsify the answers.
      </p>
      {newCode(shared).map((source) => (
        <Scroller key={source}>
          <pre>{source}</pre>
        </Scroller>
      ))}
      <div class="toolbar">
        <button type="button" onClick={() => offered.set(undefined)}>
          Cancel
        </button>
        <button type="button" onClick={() => accept(shared, false)}>
          Open without running it
        </button>
        <button type="button" class="primary" onClick={() => accept(shared, true)}>
          Run the code and open
        </button>
      </div>
    </dialog>
  );
}
