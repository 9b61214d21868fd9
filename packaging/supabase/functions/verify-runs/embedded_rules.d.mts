// What the build makes of embedded_rules.mjs.in.
export const moduleBytes: Uint8Array;

export class RulesRefusal extends Error {
  static NEWER_RULES: number;
  code: number;
  key: string;
  input: number;
  tick: number;
}

export class RulesModule {
  constructor(instance: WebAssembly.Instance);
  loadLevel(level: unknown): any;
  playReplay(replay: unknown): any;
}
