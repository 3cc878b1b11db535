import type { Game } from "../games/game.ts";
import { LIMITS, requireWithin } from "../support/limits.ts";
import { leq } from "../values/order.ts";
import { column, padded, textFigure } from "./compose.ts";
import type { Figure, Label } from "./figure.ts";
import { layered } from "./layers.ts";

/**
 * The Hasse diagram of a partial order, with greater classes higher. Each class is given by the
 * lines of its label, and each cover by the indices of its lower and its upper class.
 */
export async function hasseDiagram(
  classes: readonly (readonly Label[])[],
  covers: readonly (readonly [lower: number, upper: number])[],
): Promise<Figure> {
  const nodes = classes.map((lines) =>
    padded(
      column(
        lines.map((line) => textFigure(line)),
        0,
      ),
      4,
      3,
    ),
  );
  const links = covers.map(([to, from]) => ({ from, to }));
  return { ...(await layered(nodes, links)), title: `Hasse diagram of ${classes.length} classes` };
}

/** The Hasse diagram of some games, each with its name. */
export async function hasseOfGames(
  games: readonly Game[],
  names: readonly Label[],
): Promise<Figure> {
  requireWithin(games.length, LIMITS.figure.terms, "games in a figure");
  const values = [...new Set(games.map((game) => game.value))];
  const above = values.map((g) => values.flatMap((h, j) => (g !== h && leq(g, h) ? [j] : [])));
  const covers = above.flatMap((greater, i) => {
    const further = new Set(greater.flatMap((j) => above[j]));
    return greater.filter((j) => !further.has(j)).map((j) => [i, j] as const);
  });
  const classes = values.map((value) => names.filter((_, i) => games[i].value === value));
  return hasseDiagram(classes, covers);
}
