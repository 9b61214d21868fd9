// As native_replays.cpp, under Deno, with the metered module of the Edge Function in the folder that is named.
import fs from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const { Checker } = await import(pathToFileURL(`${process.argv[2]}/checker.mjs`).href);
const checker = new Checker();
let timed = 0;

/** Of all threads, so that collecting garbage counts. */
function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {{level: string, replay: string, repeats: number}} run */
function time({ level, replay, repeats }) {
  const times = [];
  let score;
  for (let round = 0; round < repeats; ++round) {
    // Another text each time, so that the level is loaded again, as it is natively.
    const unseen = level + " ".repeat(++timed);
    const before = cpuMilliseconds();
    score = checker.check(unseen, replay).result?.score;
    times.push(cpuMilliseconds() - before);
  }
  return { score, milliseconds: times.sort((a, b) => a - b)[repeats >> 1] };
}

const runs = JSON.parse(fs.readFileSync(0, "utf8"));
// The first pass lets V8 optimise. What a cold start costs is measured through the function itself.
runs.forEach(time);
console.log(JSON.stringify(runs.map(time)));
