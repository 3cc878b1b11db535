import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../support/limits.ts";
import { download } from "../client/files.ts";
import { report } from "../client/notice.ts";
import { useStore } from "../client/store.ts";
import { useAnswer } from "../client/use-answer.ts";
import { openFile } from "../links/open.ts";
import { ShareButton, withCode } from "../links/share.tsx";
import { IconButton, Menu } from "../parts/controls.tsx";
import { type Cell, type Notebook, writeDocument } from "../storage/document.ts";
import { notebooks, withAdded, withOpen, withoutOpen } from "../storage/work.ts";
import { CellView } from "./cell.tsx";

const BLANK: Notebook = { title: "Untitled", cells: [] };

function change(revise: (notebook: Notebook) => Notebook): void {
  const shelf =
    notebooks.value.items.length > 0 ? notebooks.value : withAdded(notebooks.value, BLANK);
  notebooks.set(withOpen(shelf, revise(shelf.items[shelf.open])));
}

async function openChosen(input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (file) await openFile(file);
  input.value = "";
}

async function save(notebook: Notebook): Promise<void> {
  const name = notebook.title.replace(/[^\p{L}\d]+/gu, "-").slice(0, 60) || "notebook";
  download(`${name}.upstar.json`, writeDocument(await withCode({ kind: "notebook", ...notebook })));
}

function Cells({ cells: written }: Notebook): JSX.Element {
  const entries = useAnswer("catalogue", []).last;
  const box = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<{ index: number }>();
  // The cells below one that is being typed in go on seeing its input as it was last run.
  const [typing, setTyping] = useState<{ index: number; input: string }>();
  const [removed, setRemoved] = useState<{ index: number; cell: Cell }>();
  useLayoutEffect(() => {
    if (focus) box.current?.querySelectorAll<HTMLElement>(".editor textarea")[focus.index]?.focus();
  }, [focus]);
  const hasRoom = written.length < LIMITS.web.cells;
  const cells = hasRoom && written.at(-1)?.input !== "" ? [...written, { input: "" }] : written;
  const inputs = cells.map(({ input }, i) => (i === typing?.index ? typing.input : input));
  const splice = (index: number, count: number, ...added: Cell[]): void =>
    change((notebook) => ({
      ...notebook,
      cells: notebook.cells.toSpliced(index, count, ...added),
    }));
  const insert = (index: number, cell: Cell): void => {
    if (hasRoom) splice(index, 0, cell);
    setRemoved(undefined);
    setFocus({ index });
  };
  const remove = (index: number): void => {
    setRemoved({ index, cell: cells[index] });
    splice(index, 1);
  };
  return (
    <div class="cells" ref={box}>
      {cells.map((cell, index) => (
        <CellView
          key={index}
          label={`Cell ${index + 1}`}
          cell={cell}
          earlier={inputs.slice(0, index)}
          entries={entries}
          onEnter={() => setFocus({ index: index + 1 })}
          onChange={(next, isRun) => {
            setTyping(isRun ? undefined : { index, input: inputs[index] });
            splice(index, 1, next);
          }}
        >
          {index < cells.length - 1 && (
            <>
              <IconButton label="Insert a cell above" onClick={() => insert(index, { input: "" })}>
                +
              </IconButton>
              <IconButton label="Remove this cell" onClick={() => remove(index)}>
                ×
              </IconButton>
            </>
          )}
        </CellView>
      ))}
      {removed?.cell.input && (
        <p>
          <button type="button" class="link" onClick={() => insert(removed.index, removed.cell)}>
            Bring back the cell that was removed
          </button>
        </p>
      )}
    </div>
  );
}

export function NotebookView(): JSX.Element {
  const shelf = useStore(notebooks);
  const notebook = shelf.items[shelf.open] ?? BLANK;
  const picker = useRef<HTMLInputElement>(null);
  const discard = (): void => {
    if (confirm(`Delete the notebook “${notebook.title}”?`)) notebooks.set(withoutOpen(shelf));
  };
  return (
    <div class="narrow">
      <h1 class="unseen">Notebook</h1>
      <div class="title">
        <input
          class="notebook-title"
          aria-label="Title"
          value={notebook.title}
          onInput={(e) => change((n) => ({ ...n, title: e.currentTarget.value }))}
        />
        <div class="toolbar">
          <Menu
            label="Notebook"
            names={shelf.items.map(({ title }) => title)}
            chosen={shelf.open}
            onChoose={(open) => notebooks.set({ ...shelf, open })}
          />
          <button type="button" onClick={() => notebooks.set(withAdded(shelf, BLANK))}>
            New
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            Open
          </button>
          <button type="button" onClick={() => save(notebook).catch(report)}>
            Download
          </button>
          <ShareButton content={{ kind: "notebook", ...notebook }} />
          <button type="button" onClick={discard}>
            Delete
          </button>
          <input type="file" hidden ref={picker} onChange={(e) => openChosen(e.currentTarget)} />
        </div>
      </div>
      <Cells key={`${shelf.open} ${shelf.items.length}`} {...notebook} />
    </div>
  );
}
