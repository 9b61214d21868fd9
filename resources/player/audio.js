// The page's sound.
/* exported AudioPlayer, bytesOf */
"use strict";

/** These undo the boost that ui/audio/chiptune gives to 8-bit sounds. */
const MUSIC_GAIN = 0.25;
const EFFECT_GAIN = 0.5;

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Sounds and music. Where the browser has no audio, it is silent. */
class AudioPlayer {
  muted = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {{source: AudioBufferSourceNode, volume: GainNode} | undefined} */
  #music;
  #wantsMusic = false;

  /** @param {Record<string, string>} sounds */
  constructor(sounds) {
    this.sounds = sounds;
  }

  /** Browsers allow sound only once the player has pressed something, so this is called on each press. */
  unlock() {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      for (const [name, wav] of Object.entries(this.sounds)) {
        this.#context.decodeAudioData(bytesOf(wav).buffer).then((buffer) => {
          this.#buffers.set(name, buffer);
          this.setMusic(this.#wantsMusic);
        }, console.warn);
      }
    }
    this.#context?.resume().catch(() => {});
  }

  /** @param {string} name */
  play(name) {
    if (!this.muted) this.#start(name, EFFECT_GAIN);
  }

  /** @param {boolean} wanted */
  setMusic(wanted) {
    this.#wantsMusic = wanted;
    if (wanted && !this.muted) {
      this.#music ??= this.#start("music", MUSIC_GAIN);
    } else if (this.#music && this.#context) {
      this.#music.volume.gain.setTargetAtTime(0, this.#context.currentTime, 0.02);
      this.#music.source.stop(this.#context.currentTime + 0.2);
      this.#music = undefined;
    }
  }

  toggleMute() {
    this.muted = !this.muted;
    this.setMusic(this.#wantsMusic);
  }

  /** @param {string} name @param {number} gain */
  #start(name, gain) {
    const buffer = this.#buffers.get(name);
    if (!this.#context || !buffer) return undefined;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: name === "music" });
    const volume = new GainNode(this.#context, { gain });
    source.connect(volume).connect(this.#context.destination);
    source.start();
    return { source, volume };
  }
}
