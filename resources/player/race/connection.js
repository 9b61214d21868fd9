// The wire of docs/race-protocol.md. After a drop or a reload it comes back with its token.
/* exported RaceConnection, raceSeat */
"use strict";

/** @typedef {{round: number, taken: number, places: Map<number, Point>}} RaceSnapshot */
/** @typedef {{name: string, avatar: string, token?: string}} RaceSeat */
/**
 * @typedef {object} RaceListener
 * @property {(message: any) => void} message It throws if the message makes no sense.
 * @property {(snapshot: RaceSnapshot) => void} snapshot
 * @property {() => void} stateChanged Not for "joined", which a welcome stands for.
 */

const RACE_WIRE = { version: 1, steps: 1, snapshot: 2, mostSteps: 30, heartbeatMs: 1000 };
/** In heartbeats and not by a clock, so that the time for which a phone slept does not count. */
const RACE_PATIENCE = { forWelcome: 15, forSnapshot: 6, toReconnect: 30 };

/** Who this tab is in a room. It is not in `saved`, since two tabs are two players. */
const raceSeat = {
  /** @param {string} url @returns {RaceSeat | undefined} */
  get(url) {
    try {
      return JSON.parse(sessionStorage.getItem(`levelcrafter:race:${url}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** @param {string} url @param {RaceSeat | undefined} seat */
  set(url, seat) {
    try {
      if (seat) sessionStorage.setItem(`levelcrafter:race:${url}`, JSON.stringify(seat));
      else sessionStorage.removeItem(`levelcrafter:race:${url}`);
    } catch {
      // Then a reload joins as a new player.
    }
  },
};

class RaceConnection {
  /** @type {"connecting" | "joined" | "reconnecting" | "ended"} */
  state = "connecting";
  /** Why it ended: a reason of the protocol, or bad-address, insecure, unreachable, not-a-race or lost. */
  reason = "";
  /** @type {WebSocket | undefined} */
  #socket;
  #url;
  #seat;
  #listener;
  #timer = 0;
  #quietHeartbeats = 0;
  #heartbeatsAway = 0;
  #stage = { phase: "lobby", round: 0 };

  /** @param {string} url @param {RaceSeat} seat @param {RaceListener} listener */
  constructor(url, seat, listener) {
    this.#url = url;
    this.#seat = { ...seat, token: raceSeat.get(url)?.token };
    this.#listener = listener;
  }

  /** Also after it has ended, to try again. */
  open() {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#heartbeat(), RACE_WIRE.heartbeatMs);
    this.#enter("connecting");
    this.#openSocket();
  }

  /** Gives up the place, and tells the listener nothing more. */
  leave() {
    this.send({ type: "leave" });
    raceSeat.set(this.#url, undefined);
    clearInterval(this.#timer);
    this.#discardSocket();
    this.state = "ended";
  }

  /** @param {object} message */
  send(message) {
    this.#write(JSON.stringify(message));
  }

  /** @param {number} round @param {Point[]} sticks */
  sendSteps(round, sticks) {
    for (let at = 0; at < sticks.length; at += RACE_WIRE.mostSteps) {
      const parts = sticks.slice(at, at + RACE_WIRE.mostSteps).flatMap(({ x, y }) => [x, y]);
      this.#write(Uint8Array.of(RACE_WIRE.steps, round >> 8, round, ...parts));
    }
  }

  /** @param {string | Uint8Array<ArrayBuffer>} data */
  #write(data) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  /** @param {RaceConnection["state"]} state */
  #enter(state, reason = "") {
    this.state = state;
    this.reason = reason;
    this.#listener.stateChanged();
  }

  /** @param {string} reason */
  #end(reason) {
    clearInterval(this.#timer);
    this.#discardSocket();
    this.#enter("ended", reason);
  }

  #openSocket() {
    this.#discardSocket();
    this.#quietHeartbeats = 0;
    try {
      if (!/^wss?:\/\//i.test(this.#url)) throw new SyntaxError("A race's address begins with ws:// or wss://.");
      this.#socket = new WebSocket(this.#url);
    } catch (error) {
      this.#end(error instanceof DOMException && error.name === "SecurityError" ? "insecure" : "bad-address");
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.send({ type: "hello", version: RACE_WIRE.version, ...this.#seat });
    this.#socket.onclose = this.#socket.onerror = () => this.#dropped();
    this.#socket.onmessage = ({ data }) => {
      this.#quietHeartbeats = 0;
      try {
        if (typeof data === "string") this.#receiveText(JSON.parse(data));
        else this.#receiveSnapshot(new DataView(data));
      } catch (error) {
        console.error(error);
        this.#end("not-a-race");
      }
    };
  }

  #discardSocket() {
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = null;
    socket.close();
  }

  /** A page is not told of pings, so it has only the snapshots by which to know that the server is there. */
  #heartbeat() {
    const { phase, round } = this.#stage;
    this.#quietHeartbeats += 1;
    if (this.state === "reconnecting" && (this.#heartbeatsAway += 1) > RACE_PATIENCE.toReconnect) {
      this.#end("lost");
    } else if (!this.#socket) {
      this.#openSocket();
    } else if (this.state !== "joined") {
      if (this.#quietHeartbeats > RACE_PATIENCE.forWelcome) this.#dropped();
    } else if (phase === "countdown" || phase === "running") {
      if (this.#quietHeartbeats > RACE_PATIENCE.forSnapshot) this.#dropped();
    } else {
      // A step for another round is ignored, but writing it shows up a connection that the server has forgotten.
      this.sendSteps(round + 0x8000, [{ x: 0, y: 0 }]);
    }
  }

  #dropped() {
    this.#discardSocket();
    if (this.state === "connecting") {
      this.#end(location.protocol === "https:" && /^ws:/i.test(this.#url) ? "insecure" : "unreachable");
    } else if (this.state === "joined") {
      // The next heartbeat connects again, so that a server which keeps dropping us is not flooded.
      this.#heartbeatsAway = 0;
      this.#enter("reconnecting");
    }
  }

  /** @param {any} message */
  #receiveText(message) {
    if (message.type === "bye") {
      if (message.reason === "silent" || message.reason === "not-reading") this.#dropped();
      else this.#end(`${message.reason}`);
      return;
    }
    const isWelcome = message.type === "welcome";
    if (isWelcome === (this.state === "joined")) throw new TypeError("A welcome comes first, and once.");
    if (isWelcome) {
      this.state = "joined";
      this.#seat.token = `${message.token}`;
      raceSeat.set(this.#url, this.#seat);
    }
    if (isWelcome || message.type === "stage") this.#stage = isWelcome ? message.stage : message;
    this.#listener.message(message);
  }

  /** @param {DataView} bytes */
  #receiveSnapshot(bytes) {
    if (this.state !== "joined" || bytes.getUint8(0) !== RACE_WIRE.snapshot) throw new TypeError("It is no snapshot.");
    const places = new Map();
    for (let at = 5; at < bytes.byteLength; at += 6) {
      places.set(bytes.getUint16(at), { x: bytes.getUint16(at + 2), y: bytes.getUint16(at + 4) });
    }
    this.#listener.snapshot({ round: bytes.getUint16(1), taken: bytes.getUint16(3), places });
  }
}
