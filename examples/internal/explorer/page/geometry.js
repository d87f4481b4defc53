// Works out where things stand on the board, in the pixels of an export.

export const radius = 13;

const distance = ([x, y], [a, b]) => Math.hypot(x - a, y - b);
const fromLine = ([x, y], [a, b], [c, d]) =>
  Math.abs((c - a) * (y - b) - (d - b) * (x - a)) / (Math.hypot(c - a, d - b) || 1);

export class Geometry {
  // The places are from 0 to 1 each way.
  constructor(board, places) {
    this.side = board.Side;
    this.points = places.map(place => place.map(x => x * board.Side));
    this.labels = places.map((_, v) => board.Labels?.[v] ?? `${v}`);
    this.widths = board.Widths ?? [];
    this.edges = board.Guides ?? [];
    this.taken = [...this.points];
    const across = Math.max(0, ...this.widths) / 2 + (board.Remarks ? 64 : 26), down = radius + (board.Remarks ? 30 : 20);
    this.viewBox = `${-across} ${-down} ${this.side + 2 * across} ${this.side + 2 * down}`;
  }

  // badgePoint returns the corner of a vertex, or the point of an edge that is furthest from other badges and edges.
  badgePoint({ U, V }, corner = "above") {
    const [from, to] = [this.points[U], this.points[V]];
    if (U === V) return [from[0] + this.widths[U] / 2 + 5, from[1] + (corner === "above" ? -1 : 1) * (radius + 3)];
    const crowded = this.edges.length > 150, others = crowded ? [] : this.edges.filter(e => e.U !== U || e.V !== V);
    let best, most = -1;
    for (const t of crowded ? [0.46] : [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.16, 0.84]) {
      const p = from.map((x, i) => x + t * (to[i] - x));
      const room = Math.min(30, ...this.taken.map(q => distance(p, q))) +
        Math.min(11, ...others.map(e => fromLine(p, this.points[e.U], this.points[e.V])));
      if (room > most) [best, most] = [p, room];
    }
    this.taken.push(best);
    return best;
  }

  // remarkPoint returns a point beside a vertex, away from the middle of the board.
  remarkPoint(v) {
    const [x, y] = this.points[v], middle = this.side / 2, far = distance([x, y], [middle, middle]);
    const [right, down] = far < 1 ? [0, 1] : [(x - middle) / far, (y - middle) / far];
    return [x + right * (this.widths[v] / 2 + 30), y + down * 2.1 * radius];
  }
}
