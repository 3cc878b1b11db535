import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol.ts";
import { Problem } from "./answer.tsx";

interface EntryProps {
  readonly label: string;
  readonly value?: string;
  readonly placeholder?: string;
  readonly action: string;
  /** Resolves when the text has been taken, or rejects with a message about it. */
  onEnter(text: string): unknown;
}

/** A line of text with its button, and its error under it with the place selected. */
export function Entry({
  label,
  value = "",
  placeholder,
  action,
  onEnter,
}: EntryProps): JSX.Element {
  const [text, setText] = useState(value);
  const area = useRef<HTMLTextAreaElement>(null);
  const [message, setMessage] = useState<string>();
  useLayoutEffect(() => {
    setText(value);
    setMessage(undefined);
  }, [value]);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await onEnter(text);
      setMessage(undefined);
    } catch (error) {
      const { message, span } = error as Fault;
      setMessage(message);
      if (!span) return;
      area.current?.focus();
      area.current?.setSelectionRange(span.at, span.end);
    }
  };
  return (
    <form class="entry" onSubmit={submit}>
      <textarea
        {...PLAIN_TYPING}
        ref={area}
        aria-label={label}
        aria-invalid={message !== undefined}
        rows={1}
        value={text}
        placeholder={placeholder}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && submit(event)}
      />
      <button type="submit">{action}</button>
      {message && <Problem message={message} />}
    </form>
  );
}

export const PLAIN_TYPING = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
} as const;
