// What release 0.1.0 printed for generators, share codes, the solver and replays. None of it may ever change.
// With RECORD=1 the files are written instead, from the program in LEVELCRAFTER_CLI: for adding cases only.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

const root = new URL("../../", import.meta.url);
const cli = process.env.LEVELCRAFTER_CLI ?? fileURLToPath(new URL("build/bin/levelcrafter-cli", root));

/** What a command prints, or its error without the name of the program and the input. */
function run(command, input) {
  const { error, stdout, stderr } = spawnSync(cli, command.split(" "), { input, encoding: "utf8", maxBuffer: 2 ** 26 });
  assert.ifError(error);
  return stdout || `error: ${stderr.trim().split(": ").at(-1)}`;
}

const hashOf = (text) =>
  text.startsWith("error") ? text : createHash("sha256").update(text).digest("hex").slice(0, 16);

function compare(name, lines) {
  const file = new URL(`tests/data/golden/${name}.txt`, root);
  if (process.env.RECORD) fs.writeFileSync(file, `${lines.join("\n")}\n`);
  assert.deepEqual(lines, fs.readFileSync(file, "utf8").trim().split(/\r?\n/));
}

function seededRandom(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

const builtIn = ["", "athletic/", "classic/"].flatMap((folder) =>
  fs.readdirSync(new URL(`resources/levels/${folder}`, root))
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => folder + name));
const builtInText = (name) => fs.readFileSync(new URL(`resources/levels/${name}`, root), "utf8");

test("generators", () => {
  const sizes = { starter: [3, 7, 40], maze: [3, 10, 101], surprise: [4, 7], athletic: [12, 60], classic: [12, 60],
    dungeon: [12, 40, 90] };
  const commands = [];
  for (const seed of [0, 7, 4294967295]) {
    for (const [kind, sides] of Object.entries(sizes)) {
      for (const difficulty of ["easy", "medium", "hard"]) {
        commands.push(`${kind} --seed ${seed} --difficulty ${difficulty}`);
      }
      for (const side of sides) commands.push(`${kind} --seed ${seed} --size ${side}`);
    }
    for (const side of [2, 15, 128]) commands.push(`race-maze --seed ${seed} --size ${side}`);
  }
  for (const date of ["2026-12-28", "2026-12-30", "2027-01-02", "2028-02-29"]) commands.push(`daily --date ${date}`);
  compare("generators", commands.map((command) => `${command}\t${hashOf(run(`generate ${command}`))}`));
});

test("share codes of the built-in levels", () => {
  const released = fs.readFileSync(new URL("tests/data/golden/levels.txt", root), "utf8").match(/^\S+\.json/gm);
  assert.ok(released.every((name) => builtIn.includes(name)));
  compare("codes", released.map((name) => `${name}\t${hashOf(run("convert - - --to code", builtInText(name)))}`));
});

test("a page that the release exported still opens", () => {
  const page = gunzipSync(fs.readFileSync(new URL("tests/data/golden/first-steps.html.gz", root)));
  assert.match(page.toString(), /class Run \{/);
  const level = JSON.parse(run("convert - - --to json", page));
  assert.deepEqual(level, JSON.parse(run("convert - - --to json", builtInText("01-first-steps.json"))));
});

/** A winning replay with a few inputs dropped, moved, changed or made illegal. */
function mutated(replay, actions, roll) {
  const inputs = replay.inputs.map((input) => [...input]);
  const changes = [
    (at) => inputs.splice(at),
    (at) => (inputs[at] = [inputs[at][0], actions[roll(actions.length)]]),
    (at) => (inputs[at] = [inputs[at][0], actions[roll(actions.length)]]),
    (at) => inputs.slice(at).forEach((input) => (input[0] += 7)),
    (at) => (inputs[at] = [[inputs[at][0], "X"], [inputs[at][0], "V", roll(9), roll(9)], [roll(30), "L"]][roll(3)]),
  ];
  for (let left = 1 + roll(2); left > 0 && inputs.length > 0; --left) {
    changes[roll(changes.length)](roll(inputs.length));
  }
  return { ...replay, inputs, ...(roll(3) === 0 && { endTick: roll(2000) }) };
}

/** A puzzle's result has gained these keys since the files were recorded. */
const withoutPositions = (printed) => printed.replace('"crates":[],', "").replace(/,"x":\d+,"y":\d+/, "");

test("solutions, and replays that differ from them", () => {
  const levels = [
    ...["03-mind-the-monster", "04-four-rooms", "08-telltale", "10-sawmill", "athletic/01-warm-up",
      "athletic/03-fairground", "classic/02-dripstone-gallery"].map((name) => [name, builtInText(`${name}.json`)]),
    ...["dungeon --seed 1 --size 40", "dungeon --seed 2 --size 44"].map((kind) => [kind, run(`generate ${kind}`)]),
  ];
  const roll = seededRandom(14);
  const lines = [];
  for (const [name, text] of levels) {
    const { verdict, score, optimal, replay } = JSON.parse(run("solve - --json --seconds 3600", text));
    lines.push(`${name}\t${verdict} ${score} ${optimal} ${hashOf(JSON.stringify(replay))}`);
    const actions = replay.mode === "platformer" ? ["", "L", "R", "J", "LJ", "RJ"] : ["U", "D", "L", "R"];
    for (let count = 0; count < 16; ++count) {
      const played = { ...(count === 0 ? replay : mutated(replay, actions, roll)), level: JSON.parse(text) };
      lines.push(`${name} ${count}\t${withoutPositions(run("replay - --json", JSON.stringify(played)).trim())}`);
    }
  }
  compare("runs", lines);
});
