import type { JSX } from "preact";
import { opponent } from "../../values/player.ts";
import { Legend } from "../boards/legend.tsx";
import { ask } from "../client/engine.ts";
import { useStore } from "../client/store.ts";
import { useAnswer } from "../client/use-answer.ts";
import type { MatchRecord } from "../engine/matches.ts";
import { ShareButton } from "../links/share.tsx";
import { Choice } from "../parts/controls.tsx";
import { Entry } from "../parts/entry.tsx";
import { Heading, Suggestions } from "../parts/heading.tsx";
import { match } from "../storage/work.ts";
import { MatchPanel } from "./match.tsx";

const SUGGESTIONS = {
  Nim: "Nim(3,4,5)",
  Kayles: "Kayles(7)",
  Domineering: "Domineering(4,4)",
  Clobber: "Clobber(3,3)",
  Hackenbush: 'Hackenbush("l(l;rl)") + Hackenbush("r(rl;e)")',
  "Three games at once": 'Domineering(2,3) + Clobber("xoxo|.ox.") + Nim(2)',
};

export function PlayView(): JSX.Element {
  const record = useStore(match);
  const { sum, user, first } = record;
  const entries = useAnswer("catalogue", []).last ?? [];
  const start = (change: Partial<MatchRecord>): void =>
    match.set({ ...record, ...change, moves: [] });
  const enter = async (text: string): Promise<void> => {
    await ask("sceneOf", [{ ...record, sum: text, moves: [] }]);
    start({ sum: text });
  };
  return (
    <>
      <Heading title="Play" words="The computer never misses a win. Whoever cannot move loses.">
        <Choice
          label="Your side"
          options={
            [
              ["left", "You are Left"],
              ["right", "Right"],
            ] as const
          }
          chosen={user}
          onChoose={(side) => start({ user: side, first: first === user ? side : opponent(side) })}
        />
        <Choice
          label="Who starts"
          options={[
            [user, "You start"],
            [opponent(user), "Computer"],
          ]}
          chosen={first}
          onChoose={(side) => start({ first: side })}
        />
        <ShareButton content={{ kind: "play", position: sum }} />
      </Heading>
      <Entry label="The game to play" value={sum} action="New game" onEnter={enter} />
      <Suggestions words="Try" items={SUGGESTIONS} onChoose={(text) => start({ sum: text })} />
      <MatchPanel
        record={record}
        onChange={(next) => match.set(next)}
        footer={(terms) => <Legend terms={terms} entries={entries} />}
      />
    </>
  );
}
