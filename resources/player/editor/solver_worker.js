// Runs the solver in a worker, on the latest board only.
/* global SolverModule */
/* exported SolverWorker */
"use strict";

/** A search of an old board is given so long to end by itself, since a new worker takes time too. */
const STALE_SEARCH_MS = 150;
/** Each is asked for once the one before has found a win. */
const SOLVER_STAGES = ["decide", "firstPar", "par"];

/** Runs in the worker. Its first message is the module. */
function answerSolverRequests() {
  /** @type {Promise<SolverModule> | undefined} */
  let loading;
  onmessage = async ({ data: { bytes, stage, board } }) => {
    loading ??= SolverModule.load(bytes);
    try {
      const solver = await loading;
      if (stage) postMessage(stage === "decide" ? solver.decide(board) : solver.findPar(stage === "par"));
    } catch {
      if (stage) postMessage(null);
    }
  };
}

class SolverWorker {
  #bytes;
  #onAnswer;
  #address = URL.createObjectURL(
    new Blob([`${SolverModule};(${answerSolverRequests})()`], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  #worker;
  /** @type {DraftBoard | undefined} The board that an answer is wanted for. */
  #wanted;
  /** @type {{board: DraftBoard, stage: number} | undefined} What the worker is doing. */
  #running;
  #patience = 0;

  /** @param {Uint8Array} bytes @param {(answer: SolverAnswer) => void} onAnswer Called again with a better route. */
  constructor(bytes, onAnswer) {
    this.#bytes = bytes;
    this.#onAnswer = onAnswer;
  }

  /** No answer about an earlier board comes after this. @param {DraftBoard | undefined} board */
  ask(board) {
    // A copy, so that a search which was given up is never taken for this one.
    this.#wanted = board && { ...board };
    if (!this.#running) this.#start(0);
    else this.#patience ||= setTimeout(() => this.#restart(), STALE_SEARCH_MS);
  }

  /** Also gives back the search's memory, which a module never does. */
  stop() {
    this.#wanted = undefined;
    this.#restart();
  }

  #restart() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#start(0);
  }

  /** @param {number} stage */
  #start(stage) {
    clearTimeout(this.#patience);
    this.#patience = 0;
    const board = this.#wanted;
    this.#running = board && { board, stage };
    if (!board) return;
    try {
      this.#worker ??= this.#newWorker();
      this.#worker.postMessage({ stage: SOLVER_STAGES[stage], board });
    } catch {
      this.#take(null);
    }
  }

  #newWorker() {
    const worker = new Worker(this.#address);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#take(data);
    worker.onerror = () => worker === this.#worker && this.#take(null);
    worker.postMessage({ bytes: this.#bytes });
    return worker;
  }

  /** @param {SolverAnswer | null} answer Null if the worker failed, as it does when memory runs out. */
  #take(answer) {
    if (!this.#running) return;
    const { board, stage } = this.#running;
    const isWanted = board === this.#wanted;
    const goesOn = isWanted && answer?.verdict === "winnable" && !answer.isOptimal && stage + 1 < SOLVER_STAGES.length;
    if (isWanted && !goesOn) this.#wanted = undefined;
    if (answer) this.#start(goesOn ? stage + 1 : 0);
    else this.#restart();
    if (isWanted && (answer || stage === 0)) this.#onAnswer(answer ?? { verdict: "unknown", flaws: [] });
  }
}
