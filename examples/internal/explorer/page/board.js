// Draws the board and its legend.
import { $, classes, element, keyOf, setText, shape } from "./dom.js";
import { Geometry, radius } from "./geometry.js";

let geometry = null; // of the board as it was last drawn

// placeOf returns where a pointer is, from 0 to 1 each way.
export function placeOf(event) {
  const p = new DOMPoint(event.clientX, event.clientY).matrixTransform($("board").getScreenCTM().inverse());
  return [p.x / geometry.side, p.y / geometry.side];
}

const atVertex = v => ({ U: v, V: v });
const isVertex = spot => spot.U === spot.V;

function outline(v, gap, kind) {
  const [x, y] = geometry.points[v], width = geometry.widths[v] + 2 * gap, half = radius + gap;
  return shape("rect", { class: kind, x: x - width / 2, y: y - half, width, height: 2 * half, rx: half });
}

// mark draws along an edge, or round a vertex.
function mark(spot, kind = "") {
  const [[x1, y1], [x2, y2]] = [geometry.points[spot.U], geometry.points[spot.V]];
  return isVertex(spot) ? outline(spot.U, 3, `ring ${kind}`) : shape("line", { class: kind, x1, y1, x2, y2 });
}

function badge([x, y], text, kind) {
  const width = Math.max(16, 6.6 * text.length + 6);
  return shape("g", { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
    shape("rect", { x: -width / 2, y: -8, width, height: 16, rx: 4 }), shape("text", {}, text));
}

// clickable groups some nodes. With a target, a click on them plays its move, or picks its spot on the way to one.
function clickable(target, attributes, ...nodes) {
  if (!target) return shape("g", attributes, ...nodes);
  const { Spot, Move, Words } = target;
  const tip = Words && shape("title", {}, Move ? `${Move.Name}: ${Words}` : `at best ${Words}`);
  return shape("g", { ...attributes, "data-spot": keyOf(Spot), "data-move": Move?.ID }, tip, ...nodes);
}

// A scene has what the layers of the board are drawn from.
function sceneOf({ position, choices, picks }) {
  const board = position.Board, groups = (choices.Reason?.Groups ?? []).filter(Boolean);
  const picked = picks.map(key => key.split("-").map(Number)).map(([U, V]) => ({ U, V }));
  const targets = choices.Targets ?? [], few = targets.length <= 36;
  const bands = [
    { ...choices.Zone, Class: "zone" },
    { Name: "what the reason rests on", Spots: groups.flat(), Class: "argued" },
    ...board.Bands ?? [],
  ].filter(band => band.Spots?.length);
  return {
    bands, picked,
    pairs: groups.length > 1 ? groups : [],
    spent: new Set(bands.find(band => band.Class === "spent")?.Spots.map(spot => spot.U)),
    targets: [...targets, ...picked.map(Spot => ({ Spot }))],
    valued: targets.filter(target => few || target.Kind !== "open"),
    paints: [
      ...(board.Strokes ?? []).map(stroke => ({ ...stroke, Spot: stroke.Edge })),
      ...(board.Marks ?? []).map(stone => ({ ...stone, Spot: atVertex(stone.Vertex) })),
    ],
  };
}

function drawLines({ spent, paints, picked, targets }) {
  const painted = new Set(paints.map(paint => keyOf(paint.Spot)));
  const free = geometry.edges.filter(e => !painted.has(keyOf(e)));
  return [
    ...free.map(e => mark(e, spent.has(e.U) || spent.has(e.V) ? "faint" : "free")),
    ...paints.map(paint => mark(paint.Spot, `claimed c${paint.Colour}`)),
    ...picked.map(spot => mark(spot, "picked")),
    ...targets.filter(t => !isVertex(t.Spot)).map(t => clickable(t, {}, mark(t.Spot, "target"))),
  ];
}

function drawVertices({ spent, paints, targets }) {
  const byVertex = list => new Map(list.filter(item => isVertex(item.Spot)).map(item => [item.Spot.U, item]));
  const stones = byVertex(paints), moves = byVertex(targets);
  return geometry.points.map(([x, y], v) => clickable(moves.get(v), {
    class: classes("vertex", stones.has(v) && `stone c${stones.get(v).Colour}`, spent.has(v) && "gone"),
    id: `vertex${v}`, "data-vertex": v, tabindex: 0, role: "button", "aria-label": `vertex ${geometry.labels[v]}`,
  }, outline(v, 0, "disc"), shape("text", { x, y }, geometry.labels[v])));
}

// drawBadges writes numbers, values and the letters of pairs on the spots that are wanted.
function drawBadges({ paints, valued, pairs }, wanted) {
  const letter = i => String.fromCharCode(97 + i % 26) + (Math.floor(i / 26) || "");
  const number = paint => badge(geometry.badgePoint(paint.Spot), `${paint.Number}`, "number");
  const value = t => clickable(t, {}, badge(geometry.badgePoint(t.Spot), t.Short, classes(t.Kind, t.Best && "best")));
  const half = (spot, i) => badge(geometry.badgePoint(spot, "below"), letter(i), "pair");
  return [
    ...paints.filter(paint => paint.Number && wanted(paint.Spot)).map(number),
    ...valued.filter(target => wanted(target.Spot)).map(value),
    ...pairs.flatMap((spots, i) => spots.filter(wanted).map(spot => half(spot, i))),
  ];
}

export function drawBoard(state, places) {
  const board = state.position.Board, scene = sceneOf(state);
  const bands = scene.bands.filter(band => band.Class !== "spent"); // which greys the vertices themselves
  geometry = new Geometry(board, places);
  $("board").setAttribute("viewBox", geometry.viewBox);
  $("board").replaceChildren(
    ...bands.flatMap(band => band.Spots.map(spot => mark(spot, `band ${band.Class}`))),
    shape("g", { id: "live" }),
    ...drawLines(scene),
    ...drawBadges(scene, spot => !isVertex(spot)),
    ...drawVertices(scene),
    ...drawBadges(scene, isVertex),
    ...(board.Remarks ?? []).map((text, v) => badge(geometry.remarkPoint(v), text, "remark")));
  drawLegend(state.position, scene);
}

function drawLegend(position, { bands, valued }) {
  const line = kind => shape("line", { class: kind, x1: 6, x2: 30, y1: 7, y2: 7 });
  const key = (kind, words) => words && element("span", {}, kind && shape("svg", { "aria-hidden": true }, line(kind)), words);
  $("legend").replaceChildren(...[
    ...(position.Board.Legend ?? []).map((name, i) => key(`claimed c${i}`, name)),
    ...bands.map(band => key(`band ${band.Class}`, band.Name)),
    valued.some(t => t.Kind !== "open") && key("", position.Key),
    valued.some(t => t.Best) && key("", "filled: a best move"),
  ].filter(Boolean));
}

// drawLiveSets shows the answer to a request for the sets through a point, or with null clears it.
export function drawLiveSets(answer) {
  const trace = set => shape("g", { class: `live ${set.Class}` }, ...set.Spots.map(spot => mark(spot)));
  $("live")?.replaceChildren(...(answer?.Sets ?? []).map(trace));
  setText("sets", answer?.Text ?? "");
}
