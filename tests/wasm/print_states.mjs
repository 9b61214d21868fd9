// For wasm_parity_test: plays each line of a file, {level, inputs, replay}, in the module. It prints a line for the
// state before the first input, one after each, and one for the end of the replay.
import fs from "node:fs";
import { loadRules } from "./rules_module.mjs";

const rules = await loadRules();
const output = fs.openSync(process.argv[3], "w");
for (const line of fs.readFileSync(process.argv[2], "utf8").trim().split("\n")) {
  const { level, inputs, replay } = JSON.parse(line);
  rules.loadLevel(level);
  const states = [rules.restart(), ...inputs.map((input) => rules.advance(input)), rules.playReplay(replay)];
  const lines = states.map((state) => `${JSON.stringify({ ...state, events: undefined, eventCells: undefined })}\n`);
  fs.writeSync(output, lines.join(""));
}
