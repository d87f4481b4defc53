// The address holds the moves and the layout. All else follows from it.
import { drawBoard, placeOf, shape } from "./board.js";

const $ = id => document.getElementById(id);
let moves = [], future = [], places = null; // future is the line that redo follows
let position = null, values = null, visit = 0, following = false, timer, drag = null;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function query(list, more = {}) {
  return new URLSearchParams([...list.map(name => ["m", name]), ...Object.entries(more)]);
}

const address = list => "#" + query(list, places ? { places: JSON.stringify(places) } : {});

function go(list, follow = false) {
  history.pushState(null, "", address(list));
  load(follow);
}

async function ask(path) {
  const response = await fetch(`${path}?${query(moves)}`).catch(() => { throw new Error("The program has stopped."); });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function load(follow) {
  const mine = ++visit, parameters = new URLSearchParams(location.hash.slice(1));
  clearTimeout(timer);
  moves = parameters.getAll("m");
  following = follow === true;
  position = values = null;
  if (!moves.every((name, i) => name === future[i])) future = moves;
  try {
    places = JSON.parse(parameters.get("places"));
    if (!places.every(p => p.length === 2 && p.every(x => x >= 0 && x <= 1))) places = null;
  } catch { places = null; }
  try {
    const next = await ask("position");
    if (mine !== visit) return;
    position = next;
    $("error").hidden = true;
    render();
    for (let wait = 20; position.Turn && !values?.Done; wait = Math.min(2 * wait, 400)) {
      const known = await ask("values");
      if (mine !== visit) return;
      if (known.Error) throw new Error(known.Error);
      if (JSON.stringify(known) !== JSON.stringify(values)) {
        values = known;
        render();
        if (following) followLine();
      }
      if (!known.Done) await new Promise(resolve => setTimeout(resolve, wait));
      if (mine !== visit) return;
    }
  } catch (error) {
    if (mine !== visit) return;
    Object.assign($("error"), { hidden: false, textContent: error.message });
    renderButtons();
  }
}

const bestMove = () => values?.Best >= 0 ? position.Moves[values.Best].Name : null;

function followLine() {
  clearTimeout(timer);
  if (following && bestMove()) timer = setTimeout(() => go([...moves, bestMove()], true), values.Done ? 450 : 1500);
}

// rated returns the groups of moves, the best first once all are known.
function rated() {
  const all = position.Moves ?? [], zone = new Set(values?.Zone);
  const groups = (values?.Groups ?? [{ Moves: all.map((_, i) => i) }]).filter(g => g.Moves.length).map((g, group) => {
    const scored = g.Value && !isNaN(g.Value), left = g.Left || "";
    const look = {
      group, kind: scored ? "score" : g.Value || "open",
      short: scored ? g.Value : g.Value ? g.Value[0].toUpperCase() + left : "?",
      words: scored ? `score ${g.Value}` : g.Value ? g.Value + (left && ` in ${left}`) : "searching",
    };
    const rank = scored ? Math.abs(g.Value - values.Groups.find(h => h.Moves.includes(values.Best))?.Value)
      : { win: -1e4 + g.Left, draw: 0, loss: 1e4 - g.Left }[g.Value];
    return { ...look, rank, moves: g.Moves.map(i => ({ ...all[i], ...look, zone: zone.has(i) })) };
  });
  return values?.Done ? groups.sort((g, h) => g.rank - h.rank) : groups;
}

const layout = () => places?.length === position.Board.Places.length ? places : position.Board.Places;

function renderButtons() {
  $("start").disabled = $("undo").disabled = moves.length === 0;
  $("redo").disabled = future.length <= moves.length;
  $("best").disabled = !bestMove();
  $("line").disabled = !position?.Turn;
  $("line").setAttribute("aria-pressed", following && !!position?.Turn);
}

function render() {
  const groups = rated(), focus = document.activeElement?.id, length = values?.Left ? ` in ${values.Left} move${values.Left > 1 ? "s" : ""}` : "";
  document.title = $("title").textContent = position.Title;
  $("status").textContent = position.Turn ? `${position.Turn} to move: ${values?.Verdict ? values.Verdict + length : "searching…"}` : `Game over: ${position.Result}`;
  $("heading").textContent = position.Turn ? `Moves for ${position.Turn}, grouped by symmetry` : "No moves are left";
  $("moves").replaceChildren(...groups.map(g => element("li", {},
    element("span", { className: `value ${g.kind}` }, g.words),
    element("span", {}, ...g.moves.map(m => {
      const button = element("button", { id: `move ${m.Name}`, className: m.zone ? "zone" : "", ariaLabel: `${m.Name}, ${m.words}${m.zone ? ", in the zone" : ""}` }, m.Name);
      Object.assign(button.dataset, { move: m.Name, group: m.group });
      return button;
    })))));
  $("history").replaceChildren(...future.map((name, i) => element("li", {}, element("button", {
    id: `played${i}`, className: i < moves.length ? "" : "ahead", ariaCurrent: i === moves.length - 1 ? "step" : null,
    onclick: () => go(future.slice(0, i + 1)),
  }, [`${i + 1}.`, position.History?.[i]?.Role, name].filter(Boolean).join(" ")))));
  $("figure").hidden = $("export").hidden = !position.Board;
  if (position.Board) renderBoard(groups);
  renderButtons();
  document.body.dataset.state = !position.Turn || values?.Done ? "done" : "searching";
  document.body.dataset.played = moves.length;
  if (focus) ($(focus) ?? $("moves").querySelector("button") ?? $("undo")).focus({ preventScroll: true });
}

function renderBoard(groups) {
  const board = position.Board;
  drawBoard($("board"), board, layout(), groups.flatMap(g => g.moves));
  const key = (kind, words) => element("span", {}, shape("svg", { "aria-hidden": true }, shape("line", { class: kind, x1: 3, x2: 33, y1: 7, y2: 7 })), words);
  $("legend").replaceChildren(
    ...(board.Legend ?? []).flatMap((name, i) => name ? [key(`claimed c${i % 6}`, name)] : []),
    ...(board.Winning?.length || board.WinningVertices?.length ? [key("band", "winning set")] : []),
    ...(values?.Zone ? [key("zone", "zone: enough for the win")] : []),
    ...(groups.some(g => g.kind === "win" || g.kind === "loss" || g.kind === "draw") ? [element("span", {}, `W, D, L: ${position.Turn} wins, draws, loses`)] : []));
  for (const link of $("export").querySelectorAll("a")) {
    link.href = `${link.dataset.file}?${query(moves, { places: JSON.stringify(layout()), numbers: link.dataset.numbers ?? "" })}`;
  }
}

function moveVertex(v, place) {
  places = layout().map((old, i) => i === v ? place.map(x => Math.round(1000 * Math.min(Math.max(x, 0), 1)) / 1000) : old);
  render();
}

const saveLayout = () => history.replaceState(null, "", address(moves));
const play = node => position && node?.dataset.move !== undefined && go([...moves, node.dataset.move]);

$("start").onclick = () => go([]);
$("undo").onclick = () => go(moves.slice(0, -1));
$("redo").onclick = () => go(future.slice(0, moves.length + 1));
$("best").onclick = () => bestMove() && go([...moves, bestMove()]);
$("line").onclick = () => { following = !following; renderButtons(); followLine(); };
$("moves").onclick = event => play(event.target.closest("[data-move]"));

// A press plays a move when it ends where it began, and otherwise drags a vertex.
$("board").onpointerdown = event => {
  drag = { node: event.target.closest("[data-vertex], [data-move]"), x: event.clientX, y: event.clientY, moved: false };
  $("board").setPointerCapture(event.pointerId);
};
$("board").onpointermove = event => {
  if (!drag || !position) return;
  drag.moved ||= Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > 5;
  if (drag.moved && drag.node?.dataset.vertex) moveVertex(+drag.node.dataset.vertex, placeOf($("board"), event));
};
$("board").onpointerup = () => {
  if (drag?.moved) saveLayout(); else play(drag?.node);
  drag = null;
};

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, event => {
    const group = event.target.closest?.("[data-group]")?.dataset.group;
    for (const node of document.querySelectorAll("[data-group]")) node.classList.toggle("lit", node.dataset.group === group);
  });
}

document.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const vertex = event.target.dataset?.vertex;
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const button = { ArrowLeft: "undo", ArrowRight: "redo", Home: "start", b: "best", B: "best", l: "line", L: "line" }[event.key];
  if (vertex && step && position) {
    moveVertex(+vertex, layout()[vertex].map((x, i) => x + step[i] / 40));
    saveLayout();
  } else if (vertex && (event.key === "Enter" || event.key === " ")) {
    play(event.target);
  } else if (button) {
    $(button).click();
  } else {
    return;
  }
  event.preventDefault();
};

window.onpopstate = load;
load();
