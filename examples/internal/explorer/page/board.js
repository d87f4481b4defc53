// Draws the board and its legend.
import { $, classes, element, keyOf, setText, shape } from "./dom.js";
import { Geometry, radius } from "./geometry.js";

let geometry = null; // of the board as it was last drawn

// placeOf returns where a pointer is, from 0 to 1 each way.
export function placeOf(event) {
  const p = new DOMPoint(event.clientX, event.clientY).matrixTransform($("board").getScreenCTM().inverse());
  return [p.x / geometry.side, p.y / geometry.side];
}

function outline(v, gap, kind) {
  const [x, y] = geometry.points[v], width = geometry.widths[v] + 2 * gap, half = radius + gap;
  return shape("rect", { class: kind, x: x - width / 2, y: y - half, width, height: 2 * half, rx: half });
}

// mark draws along an edge, or round a vertex.
function mark({ U, V }, kind) {
  const [[x1, y1], [x2, y2]] = [geometry.points[U], geometry.points[V]];
  return U === V ? outline(U, 3, `ring ${kind}`) : shape("line", { class: kind, x1, y1, x2, y2 });
}

function badge([x, y], text, kind) {
  const width = Math.max(16, 6.6 * text.length + 6);
  return shape("g", { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
    shape("rect", { x: -width / 2, y: -8, width, height: 16, rx: 4 }), shape("text", {}, text));
}

// clickable returns the attributes of a node that plays a move, or picks its spot on the way to one.
const clickable = target => target ? { "data-spot": keyOf(target.Spot), "data-move": target.Move?.ID } : {};

const tip = target => target?.Words && shape("title", {}, target.Move ? `${target.Move.Name}: ${target.Words}` : `at best ${target.Words}`);

function vertex(v, colour, spent, target) {
  const [x, y] = geometry.points[v], label = geometry.labels[v];
  return shape("g", {
    class: classes("vertex", colour !== undefined && `stone c${colour}`, spent && "gone"), id: `vertex${v}`, "data-vertex": v,
    tabindex: 0, role: "button", "aria-label": `vertex ${label}`, ...clickable(target),
  }, tip(target), outline(v, 0, "disc"), shape("text", { x, y }, label));
}

const atVertex = v => ({ U: v, V: v });

// pairLetter names the pairs of a pairing.
const pairLetter = i => String.fromCharCode(97 + i % 26) + (Math.floor(i / 26) || "");

function bandsOf(board, choices) {
  const argued = choices.Reason?.Groups?.flat().filter(Boolean);
  return [
    { ...choices.Zone, Class: "zone" },
    { Name: "what the reason rests on", Spots: argued, Class: "argued" },
    ...board.Bands ?? [],
  ].filter(band => band.Spots?.length);
}

export function drawBoard({ position, choices, picks }, places) {
  const board = position.Board, bands = bandsOf(board, choices);
  geometry = new Geometry(board, places);
  const strokes = board.Strokes ?? [], marks = board.Marks ?? [], groups = choices.Reason?.Groups ?? [];
  const picked = picks.map(key => key.split("-").map(Number)).map(([U, V]) => ({ Spot: { U, V } }));
  const targets = [...choices.Targets ?? [], ...picked], onVertex = new Map(targets.map(t => [keyOf(t.Spot), t]));
  const spent = new Set(bands.find(band => band.Class === "spent")?.Spots.map(spot => spot.U));
  const colours = new Map(marks.map(m => [m.Vertex, m.Colour])), claimed = new Set(strokes.map(s => keyOf(s.Edge)));
  const numbered = [...strokes.map(s => [s.Edge, s.Number]), ...marks.map(m => [atVertex(m.Vertex), m.Number])];
  const valued = targets.filter(t => t.Short && (t.Kind !== "open" || targets.length <= 36));
  const move = (target, node) => shape("g", { class: "move", ...clickable(target) }, tip(target), node);
  const paired = groups.length > 1 ? groups.flatMap((spots, i) => (spots ?? []).map(spot => [spot, pairLetter(i)])) : [];
  const badges = where => [
    ...numbered.filter(([spot, n]) => n && where(spot)).map(([spot, n]) => badge(geometry.badgePoint(spot), `${n}`, "number")),
    ...valued.filter(t => where(t.Spot)).map(t => move(t, badge(geometry.badgePoint(t.Spot), t.Short, classes(t.Kind, t.Best && "best")))),
    ...paired.filter(([spot]) => where(spot)).map(([spot, letter]) => badge(pairPoint(spot), letter, "pair")),
  ];
  const unclaimed = e => !claimed.has(keyOf(e));
  $("board").setAttribute("viewBox", geometry.viewBox);
  $("board").replaceChildren(
    ...bands.filter(band => band.Class !== "spent").flatMap(band => band.Spots.map(spot => mark(spot, `band ${band.Class}`))),
    shape("g", { id: "live" }),
    ...geometry.edges.filter(unclaimed).map(e => mark(e, spent.has(e.U) || spent.has(e.V) ? "faint" : "free")),
    ...strokes.map(s => mark(s.Edge, `claimed c${s.Colour}`)),
    ...marks.map(m => mark(atVertex(m.Vertex), `claimed c${m.Colour}`)),
    ...picked.map(t => mark(t.Spot, "picked")),
    ...targets.filter(t => t.Spot.U !== t.Spot.V).map(t => move(t, mark(t.Spot, "target"))),
    ...badges(spot => spot.U !== spot.V),
    ...places.map((_, v) => vertex(v, colours.get(v), spent.has(v), onVertex.get(keyOf(atVertex(v))))),
    ...badges(spot => spot.U === spot.V),
    ...(board.Remarks ?? []).map((text, v) => badge(geometry.remarkPoint(v), text, "remark")));
  drawLegend(position, bands, valued);
}

// pairPoint leaves the upper corner of a vertex to its value.
function pairPoint(spot) {
  const [x, y] = geometry.badgePoint(spot);
  return [x, spot.U === spot.V ? 2 * geometry.points[spot.U][1] - y : y];
}

function drawLegend(position, bands, valued) {
  const sample = kind => shape("svg", { "aria-hidden": true }, shape("line", { class: kind, x1: 6, x2: 30, y1: 7, y2: 7 }));
  const key = (kind, words) => words && element("span", {}, kind && sample(kind), words);
  $("legend").replaceChildren(...[
    ...(position.Board.Legend ?? []).map((name, i) => key(`claimed c${i}`, name)),
    ...bands.map(band => key(`band ${band.Class}`, band.Name)),
    valued.some(t => t.Kind !== "open") && key("", position.Key),
    valued.some(t => t.Best) && key("", "filled: a best move"),
  ].filter(Boolean));
}

// drawLiveSets shows the answer to a request for the sets through a point, or with null clears it.
export function drawLiveSets(answer) {
  const traces = (answer?.Sets ?? []).map(set => shape("g", { class: `live ${set.Class}` }, ...set.Spots.map(spot => mark(spot, ""))));
  $("live")?.replaceChildren(...traces);
  setText("sets", answer?.Text ?? "");
}
