// The page's sound. The module makes the samples with the studio's own code.
/* global saved */
/* exported AudioPlayer */
"use strict";

const MUSIC_GAIN = 0.75;
const SAMPLE_RATE = 22_050;
/** The same sound again within this time would only be louder. */
const RETRIGGER_MS = 30;

/** Sounds and music. Where the browser has no audio, it is silent. */
class AudioPlayer {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer | undefined>} */
  #buffers = new Map();
  /** @type {Map<string, number>} */
  #playedAt = new Map();
  /** @type {{tune: string, source: AudioBufferSourceNode, volume: GainNode} | undefined} */
  #music;
  #wantedTune = "";
  #rules;

  /** @param {RulesModule} rules */
  constructor(rules) {
    this.#rules = rules;
    this.muted = saved.get("muted") === true;
  }

  /** Browsers allow sound only once the player has pressed something, so this is called on each press. */
  unlock() {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      this.setTune(this.#wantedTune);
    }
    this.#context?.resume().catch(() => {});
  }

  /** @param {string} sound */
  play(sound) {
    const now = performance.now();
    if (this.muted || now - (this.#playedAt.get(sound) ?? -Infinity) < RETRIGGER_MS) return;
    this.#playedAt.set(sound, now);
    this.#start({ sound }, 1);
  }

  /** @param {string} tune Empty for silence. */
  setTune(tune) {
    this.#wantedTune = tune;
    const wanted = this.muted ? "" : tune;
    if (!this.#context || wanted === (this.#music?.tune ?? "")) return;
    this.#music?.volume.gain.setTargetAtTime(0, this.#context.currentTime, 0.02);
    this.#music?.source.stop(this.#context.currentTime + 0.2);
    const started = wanted && this.#start({ tune }, MUSIC_GAIN);
    this.#music = started ? { tune, ...started } : undefined;
  }

  toggleMute() {
    this.muted = !this.muted;
    saved.set("muted", this.muted);
    this.setTune(this.#wantedTune);
  }

  /** @param {{sound?: string, tune?: string}} name @param {number} gain */
  #start(name, gain) {
    const buffer = this.#context && this.#bufferOf(name);
    if (!this.#context || !buffer) return undefined;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: "tune" in name });
    const volume = new GainNode(this.#context, { gain });
    source.connect(volume).connect(this.#context.destination);
    source.start();
    return { source, volume };
  }

  /** @param {{sound?: string, tune?: string}} name */
  #bufferOf(name) {
    const key = JSON.stringify(name);
    if (!this.#buffers.has(key)) {
      const samples = this.#rules.samplesOf({ ...name, rate: SAMPLE_RATE });
      const { length } = samples;
      const buffer = length > 0 ? new AudioBuffer({ length, sampleRate: SAMPLE_RATE }) : undefined;
      const channel = buffer?.getChannelData(0) ?? [];
      for (let at = 0; at < length; at += 1) channel[at] = samples[at] / 32_768;
      this.#buffers.set(key, buffer);
    }
    return this.#buffers.get(key);
  }
}
