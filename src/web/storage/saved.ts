// Work saves itself in the browser, each piece under its own key and with a version.
import { report } from "../client/notice.ts";
import { Store } from "../client/store.ts";

const VERSION = 1;
const PREFIX = "upstar.";

const warn = (message: string): void => report({ message });

function parsed<T>(text: string, isSound: (data: T) => boolean): T | undefined {
  try {
    const { version, data } = JSON.parse(text);
    return version === VERSION && isSound(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** A store that is kept between visits, and in step between tabs. */
export function saved<T>(name: string, initial: T, isSound: (data: T) => boolean): Store<T> {
  const key = PREFIX + name;
  const store = new Store(initial);
  let stored = initial;
  let isWritable = true;
  const load = (): void => {
    try {
      const text = localStorage.getItem(key);
      if (text === null) return;
      const data = parsed(text, isSound);
      if (data !== undefined) {
        stored = data;
        store.set(data);
        return;
      }
      // It is set aside before anything can be written over it.
      const aside = `${key}.unread.${Date.now()}`;
      localStorage.setItem(aside, text);
      localStorage.removeItem(key);
      warn(
        `The saved ${name} could not be read, being damaged or from a newer upstar. The browser's local storage keeps a copy as ${aside}.`,
      );
    } catch {
      isWritable = false;
      warn("This browser does not let the page save. Download a notebook to keep it.");
    }
  };
  load();
  addEventListener("storage", (event) => event.key === key && load());
  store.watch(() => {
    if (store.value === stored || !isWritable) return;
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data: store.value }));
      stored = store.value;
    } catch {
      warn("The browser's storage is full, so this was not saved. Download a notebook to keep it.");
    }
  });
  return store;
}
