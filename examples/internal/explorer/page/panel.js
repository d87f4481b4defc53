// Writes all of the page but the board.
import { address, query } from "./address.js";
import { $, classes, element, keyOf, setText } from "./dom.js";

function status({ position, choices, error }) {
  if (!position) return "";
  if (!position.Turn) return `Game over: ${position.Result}`;
  return `${position.Turn} to move: ${choices.Verdict || (error ? "the value is unknown" : "searching…")}`;
}

export function drawHeader(state) {
  const { position, choices, error } = state, reason = choices?.Reason;
  document.title = position?.Title ?? "graphgames";
  setText("title", position?.Title ?? "");
  setText("rules", position?.Rules ?? "");
  setText("status", status(state));
  setText("comment", position?.Comment ?? "");
  setText("error", error);
  setText("phrase", reason?.Phrase ? `Why: ${reason.Phrase}.` : "");
  setText("sentence", reason ? reason.Sentence || "The value comes from the search, with no short reason to show." : "");
}

// A button that cannot be used is never disabled outright, as it would lose the focus.
export function drawButtons({ position, error, line, following, choices, picks }) {
  const played = address.moves.length, goesOn = !!position?.Turn && !error;
  const usable = {
    start: played > 0, undo: played + picks.length > 0, redo: line.length > played, best: goesOn, line: goesOn,
  };
  for (const [id, can] of Object.entries(usable)) $(id).setAttribute("aria-disabled", !can);
  $("line").setAttribute("aria-pressed", following && goesOn);
  $("more").hidden = !choices?.Unlisted;
  setText("more", `List more of the other ${choices?.Unlisted?.toLocaleString("en")} moves`);
  $("picking").hidden = picks.length === 0;
  $("picked").hidden = !choices?.Picked;
  $("picked").dataset.move = choices?.Picked?.ID;
  setText("picked", `Play ${choices?.Picked?.Name}`);
}

function moveButton(move, words) {
  return element("button", {
    id: `move ${move.ID}`, class: classes(move.InZone && "zone"),
    "data-move": move.ID, "data-spots": move.Spots?.map(keyOf).join(" "),
    "aria-label": `${move.Name}, ${words}${move.InZone ? ", in the zone" : ""}`,
  }, move.Name);
}

export function drawMoves({ position, choices, error }) {
  const row = r => {
    const words = r.Kind === "open" && !error ? "searching" : r.Words + (r.Best ? ", best" : "");
    return element("li", {},
      element("span", { class: classes("value", r.Kind, r.Best && "best") }, words),
      element("span", {}, ...r.Moves.map(move => moveButton(move, words)),
        r.Unlisted && `and ${r.Unlisted.toLocaleString("en")} more`));
  };
  setText("heading", position.Turn ? `Moves for ${position.Turn}, grouped by symmetry` : "No moves are left");
  $("moves").replaceChildren(...(choices.Rows ?? []).map(row));
}

export function drawHistory({ line }) {
  const played = address.moves.length;
  $("history").replaceChildren(...line.map((move, i) => element("li", {}, element("button", {
    id: `played${i}`, class: classes(i >= played && "ahead"),
    "aria-current": i === played - 1 ? "step" : undefined, "data-played": i + 1,
  }, `${i + 1}. ${move.Role} ${move.Name}`))));
}

export function drawExports(places) {
  const extras = [...$("export").querySelectorAll(":checked")].map(box => [box.name, 1]);
  for (const link of $("export").querySelectorAll("a")) {
    const numbers = ["numbers", link.dataset.numbers ?? ""];
    const parameters = query(address.moves, ["places", JSON.stringify(places)], numbers, ...extras);
    link.href = `${link.dataset.file}?${parameters}`;
  }
}
