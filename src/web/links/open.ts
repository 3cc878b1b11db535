// Opens what a link or a file holds.

import { decodeFile } from "../../support/decoding.ts";
import { LIMITS, requireWithin } from "../../support/limits.ts";
import { report } from "../client/notice.ts";
import { go, openBoards, openPlay, route } from "../client/routes.ts";
import { Store } from "../client/store.ts";
import { agreedSources, gamesIn, loadAgreed } from "../rules/modules.ts";
import { type Content, readDocument, type Shared } from "../storage/document.ts";
import { LINK_START, readFragment } from "../storage/link.ts";
import { endings, notebooks, remember, scripts, withAdded } from "../storage/work.ts";

/** What waits for the reader to agree to its code. */
export const offered = new Store<Shared | undefined>(undefined);

export const newCode = ({ code = [] }: Shared): string[] =>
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

function open(shared: Shared): void {
  if (newCode(shared).length > 0) offered.set(shared);
  else show(shared);
}

function refuse(what: string, { message }: Error): void {
  report({ message: `${what} could not be opened: ${message}. Your work is as it was` });
}

export async function openFile(file: File): Promise<void> {
  try {
    requireWithin(file.size, 4 * LIMITS.web.document, "bytes");
    open(readDocument(decodeFile(new Uint8Array(await file.arrayBuffer()))));
  } catch (error) {
    refuse(`The file ${file.name}`, error as Error);
  }
}

export async function followLink(): Promise<void> {
  const { hash } = location;
  if (!hash.startsWith(LINK_START)) return;
  // Otherwise a reload would open it a second time.
  history.replaceState(null, "", `#${route.value}`);
  await readFragment(hash).then(open, (error) => refuse("The link", error));
}

export async function accept(shared: Shared, mayRun: boolean): Promise<void> {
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
