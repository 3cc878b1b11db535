import type { Game } from "../games/game.ts";
import type { Player } from "../values/player.ts";

type SpelledMove = readonly [spelling: string, after: Game];

/** One game of an MCGS sum. */
export interface Component {
  readonly game: Game;
  readonly isImpartial: boolean;
  moves(player: Player): Iterable<SpelledMove>;
}
