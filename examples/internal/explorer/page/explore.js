// Turns what the reader does into changes of the session.
import { address, query, saveAddress } from "./address.js";
import { drawLiveSets, placeOf } from "./board.js";
import { $ } from "./dom.js";
import {
  go, hold, keepingFocus, layout, listMore, play, playBest, renderBoard, setPicks, start, state, toggleLine,
} from "./session.js";

const goTo = played => go(state.line.slice(0, played).map(move => move.ID));

function togglePick(spot) {
  setPicks(state.picks.includes(spot) ? state.picks.filter(other => other !== spot) : [...state.picks, spot]);
}

const actions = {
  start: () => go([]),
  undo: () => state.picks.length ? setPicks(state.picks.slice(0, -1)) : go(address.moves.slice(0, -1)),
  redo: () => goTo(address.moves.length + 1),
  best: playBest,
  line: toggleLine,
  more: listMore,
  unpick: () => setPicks([]),
};

// activate does what a node stands for. The later clicks of a double click only step through the game, and never play.
function activate(node, clicks = 1) {
  const { move, spot, played } = node.dataset;
  if (node.ariaDisabled === "true" || clicks > 1 && node.id !== "undo" && node.id !== "redo") return;
  if (move !== undefined) play(move);
  else if (spot) togglePick(spot);
  else if (played) goTo(+played);
  else actions[node.id]?.();
}

function moveVertex(v, place) {
  address.places[v] = place.map(x => Math.round(1000 * Math.min(Math.max(x, 0), 1)) / 1000);
  keepingFocus(renderBoard);
}

// The mouse and the finger.

let drag = null;

document.onpointerdown = event => {
  if (event.button !== 0) return;
  hold(true);
  const vertex = event.target.closest("[data-vertex]")?.dataset.vertex;
  drag = { vertex, x: event.clientX, y: event.clientY, moved: false };
};

document.onpointermove = event => {
  if (drag && !drag.vertex && !event.buttons) release(); // a scroll bar may keep the end of a press to itself
  if (!drag?.vertex || !drag.moved && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < 6) return;
  drag.moved = true;
  $("board").setPointerCapture(event.pointerId); // so that the click at the end falls on no move
  moveVertex(+drag.vertex, placeOf(event));
};

function release() {
  if (drag?.moved) saveAddress();
  drag = null;
  setTimeout(() => hold(drag !== null)); // after the click
}

document.onpointerup = document.onpointercancel = window.onblur = release;

document.addEventListener("click", event => {
  const node = event.target.closest("button, [data-spot]");
  if (node) activate(node, event.detail);
});

// Only the keyboard gives a vertex the focus, as the arrows then move it.
$("board").onmousedown = event => {
  event.preventDefault();
  document.activeElement.blur();
};

$("export").onchange = renderBoard;

// The keyboard.

const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const shortcuts = { arrowleft: "undo", arrowright: "redo", home: "start", b: "best", l: "line", escape: "unpick" };

document.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { vertex } = event.target.dataset, step = steps[event.key], shortcut = shortcuts[event.key.toLowerCase()];
  const presses = ["Enter", " "].includes(event.key) && event.target.matches("button, [data-vertex]");
  if (vertex && step) {
    moveVertex(+vertex, layout()[vertex].map((x, i) => x + step[i] / 40));
    saveAddress();
  } else if (presses && (vertex || event.repeat)) {
    activate(event.target, event.repeat ? 2 : 1);
  } else if (shortcut) {
    activate($(shortcut));
  } else {
    if (presses && event.key === " ") hold(true); // the click comes with the release
    return;
  }
  event.preventDefault();
};

document.onkeyup = event => {
  if (event.key === " ") release();
};

// What is under the pointer, or has the focus.

let pointed = null, liveSets = { request: "", answer: null };

async function showLiveSets() {
  const wanted = pointed?.vertex && state.position?.Board?.HasSets && !state.loading && !drag?.moved;
  const request = wanted ? `sets?${query(address.moves, ["point", pointed.vertex])}` : "";
  if (request !== liveSets.request) {
    const mine = liveSets = { request, answer: null };
    mine.answer = request ? await fetch(request).then(response => response.json()).catch(() => null) : null;
  }
  drawLiveSets(liveSets.answer);
}

function point(event) {
  pointed = event.target.closest("[data-vertex], [data-spot], [data-spots]")?.dataset;
  const spots = new Set(pointed?.spots?.split(" ") ?? [pointed?.spot]);
  for (const node of document.querySelectorAll("[data-spot], [data-spots]")) {
    node.classList.toggle("lit", (node.dataset.spot ?? node.dataset.spots).split(" ").every(spot => spots.has(spot)));
  }
  showLiveSets();
}

document.addEventListener("pointerover", point);
document.addEventListener("focusin", point);
document.addEventListener("rendered", showLiveSets);

start();
