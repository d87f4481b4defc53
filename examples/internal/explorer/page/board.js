// Draws the board. Names only ever become text nodes.

const size = 700, margin = 48, radius = 19;

export function shape(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// placeOf returns where a pointer is, from 0 to 1 each way.
export function placeOf(svg, event) {
  const p = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [p.x, p.y].map(x => (x - margin) / (size - 2 * margin));
}

function badge([x, y], text, kind) {
  const width = Math.max(24, 9 * text.length + 10);
  return shape("g", { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
    shape("rect", { x: -width / 2, y: -12, width, height: 24, rx: kind === "win" ? 12 : 3 }), shape("text", {}, text));
}

// drawBoard takes the moves with their place on the board, their badge and whether they are in the zone.
export function drawBoard(svg, board, places, moves) {
  const points = places.map(place => place.map(x => margin + x * (size - 2 * margin)));
  const line = (u, v, kind) => shape("line", { class: kind, x1: points[u][0], y1: points[u][1], x2: points[v][0], y2: points[v][1] });
  const ring = (v, r, kind) => shape("circle", { class: kind, cx: points[v][0], cy: points[v][1], r });
  const mark = (at, kind) => at.length === 2 ? line(...at, kind) : ring(at[0], radius + 5, kind);
  const edges = board.Edges ?? [], taken = [...points];
  const distance = ([x, y], [a, b]) => Math.hypot(x - a, y - b);
  const fromLine = ([x, y], [a, b], [c, d]) => Math.abs((c - a) * (y - b) - (d - b) * (x - a)) / (Math.hypot(c - a, d - b) || 1);

  // A badge goes where it is furthest from other badges and edges.
  function spot([u, v]) {
    if (v === undefined) return [points[u][0] + 27, points[u][1] - 27];
    let best, room = -1;
    for (const t of edges.length > 150 ? [0.42] : [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.16, 0.84]) {
      const p = [0, 1].map(i => points[u][i] + t * (points[v][i] - points[u][i]));
      const others = edges.length > 150 ? [] : edges.filter(e => e.U !== u || e.V !== v);
      const clear = Math.min(44, ...taken.map(q => distance(p, q))) + Math.min(16, ...others.map(e => fromLine(p, points[e.U], points[e.V])));
      if (clear > room) [best, room] = [p, clear];
    }
    taken.push(best);
    return best;
  }

  const placed = moves.filter(m => m.At), strokes = board.Strokes ?? [], marks = board.Marks ?? [];
  const option = (m, ...parts) => shape("g", { class: "move", "data-move": m.Name, "data-group": m.group }, shape("title", {}, `${m.Name}: ${m.words}`), ...parts);
  svg.replaceChildren(
    ...placed.filter(m => m.zone).map(m => mark(m.At, "zone")),
    ...(board.Winning ?? []).map(e => line(e.U, e.V, "band")),
    ...(board.WinningVertices ?? []).map(v => ring(v, radius + 7, "band")),
    ...edges.map(e => line(e.U, e.V, "free")),
    ...strokes.map(s => line(s.Edge.U, s.Edge.V, `claimed c${s.Colour % 6}`)),
    ...marks.map(m => ring(m.Vertex, radius + 6, `ring claimed c${m.Colour % 6}`)),
    ...placed.filter(m => m.At.length === 2).map(m => option(m, mark(m.At, "target"))),
    ...strokes.filter(s => s.Number).map(s => badge(spot([s.Edge.U, s.Edge.V]), `${s.Number}`, "number")),
    ...marks.filter(m => m.Number).map(m => badge(spot([m.Vertex]), `${m.Number}`, "number")),
    ...placed.map(m => option(m, badge(spot(m.At), m.short, m.kind))),
    ...points.map(([x, y], v) => {
      const label = board.Labels?.[v] ?? `${v}`, width = Math.max(2 * radius, 11 * label.length + 12);
      const move = placed.find(m => m.At.length === 1 && m.At[0] === v);
      return shape("g", { class: "vertex", id: `vertex${v}`, tabindex: 0, role: "button", "aria-label": `vertex ${label}`, "data-vertex": v, ...(move && { "data-move": move.Name }) },
        shape("rect", { class: "disc", x: x - width / 2, y: y - radius, width, height: 2 * radius, rx: radius }), shape("text", { x, y }, label));
    }));
}
