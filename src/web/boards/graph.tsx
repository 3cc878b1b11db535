// A graph of any ruleset. It lays itself out again after each change.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point, Shape } from "../../figures/figure.ts";
import { type GraphFigure, graphFigure } from "../../figures/graph.ts";
import { graphLayout } from "../../figures/graph-layout.ts";
import { type Graph, withoutVertices, withVertex } from "../../rulesets/kits/graph.ts";
import type { GraphKit } from "../../rulesets/kits/kit.ts";
import { LIMITS } from "../../support/limits.ts";
import type { Appraisal } from "../engine/sums.ts";
import { Choice } from "../parts/controls.tsx";
import { Value } from "../parts/math.tsx";
import { Picture } from "../parts/picture.tsx";
import { cycled, emptyLetter } from "./edits.ts";
import { COMPONENT_COLOURS, type Mark } from "./marks.ts";
import { PointGrid, pinned } from "./point-grid.tsx";

/** The figure comes a moment after the graph, so it is given with the graph that it shows. */
function useLayout(graph: Graph, kit: GraphKit, size: number): [GraphFigure, Graph] | undefined {
  const [laid, setLaid] = useState<[GraphFigure, Graph]>();
  useEffect(() => {
    void graphLayout(graph, kit.grounded).then((places) =>
      setLaid([graphFigure(graph, kit, places, size), graph]),
    );
  }, [graph, size]);
  return laid;
}

function halos({ vertices, edges }: GraphFigure, marks: readonly Mark[]): Shape[] {
  const places = [...vertices, ...edges];
  return marks.flatMap(({ points, colour }) =>
    points.map((i): Shape => {
      const radius = i < vertices.length ? 17 : 11;
      return { kind: "circle", at: places[i], radius, stroke: colour, thickness: 2.5 };
    }),
  );
}

interface PictureProps {
  readonly graph: Graph;
  readonly kit: GraphKit;
  readonly size: number;
  readonly marks?: readonly Mark[];
}

export function GraphPicture({ graph, kit, size, marks = [] }: PictureProps): JSX.Element | null {
  const [figure, shown] = useLayout(graph, kit, size) ?? [];
  if (!figure) return null;
  const shapes = [...figure.shapes, ...halos(figure, shown === graph ? marks : [])];
  return <Picture figure={{ ...figure, shapes }} silent />;
}

const TOOLS = [
  ["colour", "Colour"],
  ["grow", "Grow"],
  ["join", "Join"],
  ["erase", "Erase"],
] as const;
type Tool = (typeof TOOLS)[number][0];

const HINTS: Record<Tool, string> = {
  colour: "Click a vertex or an edge to change it.",
  grow: "Click a vertex to give it a new neighbour.",
  join: "Click two vertices to join them.",
  erase: "Click a vertex or an edge to remove it.",
};

function grown({ vertices, edges }: Graph, kit: GraphKit, from?: number): Graph {
  const edge =
    from === undefined ? [] : [[from, vertices.length, emptyLetter(kit.edgeLetters)] as const];
  return { vertices: vertices + emptyLetter(kit.vertexLetters), edges: [...edges, ...edge] };
}

function frame(places: readonly Point[], index: number): Shape & { at: Point } {
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const at: Point = [Math.min(...xs) - 18, Math.min(...ys) - 18];
  const [width, height] = [Math.max(...xs) + 18 - at[0], Math.max(...ys) + 18 - at[1]];
  const stroke = COMPONENT_COLOURS[index % COMPONENT_COLOURS.length];
  return { kind: "box", at, width, height, rounding: 10, stroke, thickness: 2 };
}

interface Props {
  readonly graph: Graph;
  readonly kit: GraphKit;
  readonly components?: Appraisal["components"];
  readonly marks: readonly Mark[];
  onEdit(graph: Graph): void;
}

export function GraphEditor({
  graph: latest,
  kit,
  components = [],
  marks,
  onEdit,
}: Props): JSX.Element | null {
  const [tool, setTool] = useState<Tool>("colour");
  const [start, setStart] = useState<number>();
  const laid = useLayout(latest, kit, 36);
  if (!laid) return null;
  const [plain, graph] = laid;
  const { vertices, edges } = graph;
  const hasRoom = vertices.length < LIMITS.web.side;
  const onVertex = (vertex: number, isBackwards: boolean): void => {
    if (tool === "colour")
      onEdit(withVertex(graph, vertex, cycled(kit.vertexLetters, vertices[vertex], isBackwards)));
    if (tool === "grow" && hasRoom) onEdit(grown(graph, kit, vertex));
    if (tool === "erase" && !(kit.grounded && vertex === 0))
      onEdit(withoutVertices(graph, [vertex]));
    if (tool !== "join") return;
    setStart(start === undefined ? vertex : undefined);
    if (start === undefined || start === vertex) return;
    onEdit({ vertices, edges: [...edges, [start, vertex, emptyLetter(kit.edgeLetters)]] });
  };
  const onEdge = (i: number, isBackwards: boolean): void => {
    const [from, to, letter] = edges[i];
    const changed = edges.with(i, [from, to, cycled(kit.edgeLetters, letter, isBackwards)]);
    onEdit({ vertices, edges: tool === "erase" ? edges.toSpliced(i, 1) : changed });
  };
  const hasEdgeTargets =
    tool === "erase" || (tool === "colour" && Object.keys(kit.edgeLetters).length > 1);
  const targets = [
    ...plain.vertices.map((at, v) => ({
      at,
      size: 26,
      label:
        kit.grounded && v === 0 ? "The ground" : `Vertex ${v}, ${kit.vertexLetters[vertices[v]]}`,
      state: v === start ? "round chosen" : tool === "colour" ? "round" : "round open",
    })),
    ...(hasEdgeTargets ? plain.edges : []).map((at, i) => ({
      at,
      size: 24,
      label: `Edge from ${edges[i][0]} to ${edges[i][1]}, ${kit.edgeLetters[edges[i][2]]}`,
      state: "round",
    })),
  ];
  const parts = graph === latest && components.length > 1 ? components : [];
  const frames = parts.map(({ points }, i) =>
    frame(
      points.map((v) => plain.vertices[v]),
      i,
    ),
  );
  const figure = {
    ...plain,
    shapes: [...frames, ...plain.shapes, ...halos(plain, graph === latest ? marks : [])],
  };
  const onPick = (i: number, isBackwards: boolean): void =>
    i < vertices.length ? onVertex(i, isBackwards) : onEdge(i - vertices.length, isBackwards);
  const choose = (next: Tool): void => {
    setTool(next);
    setStart(undefined);
  };
  return (
    <>
      <div class="stage">
        <PointGrid figure={figure} label="Graph" targets={targets} onPick={onPick}>
          {parts.map(({ value }, i) => (
            <span key={i} class="tag corner" style={pinned(figure, frames[i].at)}>
              <Value value={value} brief />
            </span>
          ))}
        </PointGrid>
      </div>
      <div class="tools">
        <Choice label="Tool" options={TOOLS} chosen={tool} onChoose={choose} />
        {!kit.grounded && (
          <button type="button" class="link" onClick={() => hasRoom && onEdit(grown(graph, kit))}>
            Add a vertex
          </button>
        )}
      </div>
      <p class="tools quiet">{HINTS[tool]}</p>
    </>
  );
}
