import type { JSX } from "preact";
import { modules } from "../client/engine.ts";
import { copy } from "../client/files.ts";
import { notice, report } from "../client/notice.ts";
import { agreedSources, gamesIn } from "../rules/modules.ts";
import type { Content, Shared } from "../storage/document.ts";
import { writeFragment } from "../storage/link.ts";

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
