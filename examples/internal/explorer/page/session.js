// Holds the state of the page, and follows the program's stream about the position in the address.
import { address, pushAddress, query, readAddress } from "./address.js";
import { drawBoard } from "./board.js";
import { $ } from "./dom.js";
import { drawButtons, drawExports, drawHeader, drawHistory, drawMoves } from "./panel.js";

const listed = 300; // moves, until the reader asks for more

export const state = {
  position: null, // these two are as the program last sent them
  choices: null,
  error: "",
  loading: true, // while they are of another position, or of other picks
  line: [], // the moves played, and those that redo would play
  picks: [], // the spots clicked on the way to a move that has several
  most: listed,
  wantsBest: false, // whether to play the best move as soon as it is known
  following: false, // whether to go on doing so
};

let source = null, timer, held = false, stale = false;
let shown = null; // the situation that is drawn

const situation = () => JSON.stringify([address.moves, state.picks]);

// hold keeps the page as it is during a press, so that what is released is what was pressed.
export function hold(on) {
  held = on;
  if (!on && stale) render();
}

export const layout = () => (state.position.Board.Places ?? []).map((place, v) => address.places[v] ?? place);

export function renderBoard() {
  drawBoard(state, layout());
  drawExports(layout());
}

// keepingFocus gives the focus back to the node that has taken the place of the one that had it.
export function keepingFocus(draw) {
  const id = document.activeElement?.id;
  draw();
  if (!id || document.activeElement !== document.body) return;
  ($(id) ?? $("moves").querySelector("button") ?? $("undo")).focus({ preventScroll: true });
}

function render() {
  stale = held;
  if (held) return;
  keepingFocus(() => {
    drawHeader(state);
    drawButtons(state);
    $("figure").hidden = $("export").hidden = !state.position?.Board;
    if (state.position) {
      drawMoves(state);
      drawHistory(state);
    }
    if (state.position?.Board) renderBoard();
  });
  document.body.dataset.state = state.error ? "failed" : state.choices?.Done ? "done" : "searching";
  document.body.dataset.played = state.position?.History?.length ?? 0;
  if (!state.loading) shown = situation();
  document.dispatchEvent(new Event("rendered"));
}

function fail(error) {
  source.close();
  Object.assign(state, { error, following: false, wantsBest: false });
  render();
}

function receive(message) {
  if (message.Error) return fail(message.Error);
  if (message.Position) {
    const history = message.Position.History ?? [];
    if (!history.every((move, i) => move.ID === state.line[i]?.ID)) state.line = history;
    Object.assign(state, { position: message.Position, error: "", loading: false });
  }
  state.choices = message.Choices;
  render();
  proceed();
}

// watch asks about the position. The program searches only while a stream is open, and a hidden page has none.
function watch() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(`watch?${query(address.moves, ["most", state.most], ...state.picks.map(key => ["pick", key]))}`);
  source.onmessage = event => receive(JSON.parse(event.data));
  source.onerror = () => fail("The program has stopped.");
}

function change(settings) {
  clearTimeout(timer);
  Object.assign(state, { loading: true, wantsBest: false, following: false }, settings);
  watch();
}

// proceed plays the best move if that is wanted. A line waits a little, and longer while a faster win may turn up.
function proceed() {
  clearTimeout(timer);
  const best = !state.loading && state.choices.Best;
  if (best && state.wantsBest) {
    go([...address.moves, best.ID]);
  } else if (best && state.following) {
    timer = setTimeout(() => go([...address.moves, best.ID], true), state.choices.Done ? 450 : 1500);
  }
}

export function go(moves, following = false) {
  pushAddress(moves);
  change({ picks: [], most: listed, following });
}

// play ignores a move that was chosen in a situation that the page has left.
export function play(id) {
  if (shown === situation()) go([...address.moves, id]);
}

export const setPicks = picks => change({ picks });

export const listMore = () => change({ most: 4 * state.most });

export function playBest() {
  state.wantsBest = true;
  proceed();
}

export function toggleLine() {
  state.following = !state.following;
  drawButtons(state);
  proceed();
}

export function start() {
  const load = loaded => {
    readAddress(loaded);
    change({ picks: [], most: listed });
  };
  window.onpopstate = () => load(false);
  document.onvisibilitychange = watch;
  load(true);
}
