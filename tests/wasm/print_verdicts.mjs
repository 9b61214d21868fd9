// For solver_parity_test: prints what solver.wasm says of each line of a file, {width, preview, tiles, isThorough}.
import assert from "node:assert/strict";
import fs from "node:fs";
import vm from "node:vm";

const [moduleFile, casesFile, answersFile] = process.argv.slice(2);
const bytes = fs.readFileSync(moduleFile);
assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
const script = fs.readFileSync(new URL("../../resources/player/editor/solver_module.js", import.meta.url), "utf8");
const SolverModule = vm.runInThisContext(`(() => { ${script}; return SolverModule; })()`);
const solver = await SolverModule.load(bytes);

const flawOf = ({ text, numbers, cells }) => [
  text.replace(/%([n\d])/g, (_, at) => numbers[at === "n" ? 0 : at - 1]),
  cells,
];
const winOf = ({ tick, score, moves, route }) => [tick, score, moves, route];

const answers = fs.readFileSync(casesFile, "utf8").trim().split("\n").map((line) => {
  const { tiles, isThorough, ...rest } = JSON.parse(line);
  const board = { ...rest, tiles: SolverModule.lettersOf(tiles) };
  const { rules, problems, hints } = solver.check(board);
  const decided = solver.decide(board);
  const wins = decided.verdict === "winnable" ? [decided, solver.findPar(isThorough)].map(winOf) : [];
  const flaws = [problems, hints, decided.flaws].map((list) => list.map(flawOf));
  return `${JSON.stringify([rules, decided.verdict, ...flaws, ...wins])}\n`;
});
fs.writeFileSync(answersFile, answers.join(""));
