// A race client that uses nothing but docs/race-protocol.md and the `ws` package.
import WebSocket from "ws";

/** @typedef {{size: number, walls: string}} Maze */
/** @typedef {[number, number]} Pair */

const sides = [
  { bit: 1, x: 0, y: -1 },
  { bit: 2, x: 1, y: 0 },
  { bit: 4, x: 0, y: 1 },
  { bit: 8, x: -1, y: 0 },
];

/** @type {(maze: Maze, x: number, y: number) => number} */
const wallsAt = (maze, x, y) => parseInt(maze.walls[y * maze.size + x], 16);

/**
 * The sticks that lead home from the middle of a cell.
 * @param {Maze} maze
 * @returns {Pair[] | undefined}
 */
export function sticksHome(maze, x = 0, y = 0, from = { x: 0, y: 0 }) {
  if (x === maze.size - 1 && y === maze.size - 1) return [];
  for (const side of sides) {
    if (wallsAt(maze, x, y) & side.bit || (side.x === -from.x && side.y === -from.y)) continue;
    const rest = sticksHome(maze, x + side.x, y + side.y, side);
    if (rest) return [...Array(20).fill([side.x * 100, side.y * 100]), ...rest];
  }
  return undefined;
}

/**
 * The page's section on movement.
 * @param {Maze} maze
 * @param {Pair} position
 * @param {Pair} stick
 * @returns {Pair}
 */
export function predict(maze, position, stick) {
  /** @type {(pair: number[]) => number} */
  const squared = ([x, y]) => x * x + y * y;
  /** @type {(pair: number[]) => number} */
  const root = (pair) => Math.ceil(Math.sqrt(4096 * squared(pair)));
  const wanted = stick.map((part) => Math.trunc(part / 2));
  for (let length = 50; length > 0; length -= 2) {
    const isLong = squared(wanted) > length * length;
    const move = isLong ? wanted.map((part) => Math.trunc((part * 64 * length) / root(wanted))) : wanted;
    const reached = position.map((part, axis) => part + move[axis]);
    const cell = reached.map((part) => Math.trunc(part / 1000));
    const walls = wallsAt(maze, cell[0], cell[1]);
    let next = reached.map((part, axis) => {
      const low = cell[axis] * 1000 + (walls & [8, 1][axis] ? 150 : 0);
      const high = cell[axis] * 1000 + (walls & [2, 4][axis] ? 850 : 1000);
      return Math.min(Math.max(part, low), high);
    });
    const corner = next.map((part) => Math.round(part / 1000) * 1000);
    const offset = next.map((part, axis) => part - corner[axis]);
    if (squared(offset) < 150 * 150) {
      const d = root(offset) - 1;
      next = offset.map(
        (part, axis) => corner[axis] + Math.sign(part) * Math.min(150, Math.trunc((9600 * Math.abs(part) + d - 1) / d)),
      );
    }
    if (squared(next.map((part, axis) => part - position[axis])) <= 50 * 50) return [next[0], next[1]];
  }
  return position;
}

export class Racer {
  /** Text messages and snapshots that `next` has not yet passed. @type {any[]} */
  inbox = [];
  wake = () => {};

  /**
   * @param {string} url
   * @param {object} hello
   */
  constructor(url, hello) {
    this.socket = new WebSocket(url);
    this.socket.on("open", () => this.send({ type: "hello", version: 1, ...hello }));
    this.socket.on("message", (/** @type {Buffer} */ data, /** @type {boolean} */ isBinary) =>
      this.receive(isBinary ? readSnapshot(data) : JSON.parse(data.toString())),
    );
    this.socket.on("close", (/** @type {number} */ code) => this.receive({ type: "closed", code }));
  }

  /** @param {object} message */
  receive(message) {
    this.inbox.push(message);
    this.wake();
  }

  /** @param {object} message */
  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /**
   * The next message that has these keys.
   * @param {Record<string, unknown>} wanted
   */
  async next(wanted) {
    for (;;) {
      while (this.inbox.length === 0) await new Promise((resolve) => (this.wake = () => resolve(undefined)));
      const message = this.inbox.shift();
      if (Object.entries(wanted).every(([key, value]) => message[key] === value)) return message;
      if (message.type === "closed") throw new Error(`Closed while waiting for ${JSON.stringify(wanted)}`);
    }
  }

  /**
   * @param {number} round
   * @param {Pair[]} sticks
   */
  step(round, sticks) {
    this.socket.send(Buffer.from([1, round >> 8, round, ...sticks.flat()]));
  }
}

/** @param {Buffer} data */
function readSnapshot(data) {
  const places = new Map();
  for (let at = 5; at < data.length; at += 6)
    places.set(data.readUInt16BE(at), [data.readUInt16BE(at + 2), data.readUInt16BE(at + 4)]);
  return { type: "snapshot", round: data.readUInt16BE(1), taken: data.readUInt16BE(3), places };
}
