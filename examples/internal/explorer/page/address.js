// The address holds the moves and the layout. Back and Forward change only the moves.

export const address = {
  moves: [],
  places: [], // of the vertices that have been dragged, with gaps for the others
};

// query returns the moves, and some more pairs of a name and a value, as the parameters of a request.
export const query = (moves, ...more) => new URLSearchParams([...moves.map(id => ["m", id]), ...more]);

function hash() {
  const layout = address.places.length ? [["places", JSON.stringify(address.places)]] : [];
  return "#" + query(address.moves, ...layout);
}

function parsePlaces(text) {
  try {
    const places = JSON.parse(text);
    return places.every(p => p === null || p.length === 2 && p.every(x => x >= 0 && x <= 1)) ? places : [];
  } catch {
    return [];
  }
}

// An entry of the browser's history that has this state was written by the page, and not typed.
const written = "written";

export const saveAddress = () => history.replaceState(written, "", hash());

export function pushAddress(moves) {
  address.moves = moves;
  history.pushState(written, "", hash());
}

// readAddress takes the layout from an address only when it is loaded, or is typed with one.
export function readAddress(loaded) {
  const parameters = new URLSearchParams(location.hash.slice(1));
  address.moves = parameters.getAll("m");
  const typed = history.state !== written && parameters.has("places");
  if (loaded || typed) address.places = parsePlaces(parameters.get("places"));
  saveAddress();
}
