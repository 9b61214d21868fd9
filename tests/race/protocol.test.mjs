import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import WebSocket from "ws";

import { Racer, predict, sticksHome } from "./racer.mjs";
import { serve } from "./serve.mjs";

/** Whether a page of that origin gets through the handshake. @param {string} url @param {string} origin */
function letsIn(url, origin) {
  const socket = new WebSocket(`${url}hall`, { origin });
  return once(socket, "open").then(() => true, () => false).finally(() => socket.terminate());
}

/**
 * @param {Racer} racer
 * @param {number} size
 */
async function startRound(racer, size) {
  racer.send({ type: "size", size });
  racer.send({ type: "start" });
  const stage = await racer.next({ type: "stage", phase: "countdown" });
  await racer.next({ type: "stage", phase: "running" });
  return stage;
}

test("joins, wins a race, and comes back with its token", async (context) => {
  const { server, url } = await serve(context);
  const racer = new Racer(`${url}hall`, { name: " <b>Node</b> ", avatar: "robot" });
  const { id, token } = await racer.next({ type: "welcome" });
  const watcher = new Racer(`${url}hall`, {});
  assert.equal((await watcher.next({ type: "welcome" })).lead.leader, id);

  const { maze, round } = await startRound(racer, 4);
  const sticks = sticksHome(maze) ?? [];
  for (let sent = 0; sent < sticks.length; sent += 20) {
    if (sent > 0) await racer.next({ type: "snapshot", taken: sent });
    racer.step(round, sticks.slice(sent, sent + 20));
  }
  const result = await racer.next({ type: "result" });
  assert.deepEqual([result.winner, result.name], [id, "<b>Node</b>"]);
  assert.ok(result.ms >= ((sticks.length - 10) * 1000) / 60 - 1, "no faster than 3 cells a second");
  assert.deepEqual(await watcher.next({ type: "result" }), result);

  racer.socket.terminate();
  await watcher.next({ type: "player", id, present: false });
  const back = await new Racer(`${url}hall`, { token }).next({ type: "welcome" });
  assert.deepEqual(back.players[0], { id, name: "<b>Node</b>", avatar: "robot", wins: 1, present: true });
  assert.equal(back.id, id);

  const exit = once(server, "exit");
  server.kill("SIGINT");
  assert.equal((await watcher.next({ type: "bye" })).reason, "server-stopped");
  assert.deepEqual(await exit, [0, null]);
});

test("predicts the server's positions exactly, along walls and round their ends", async (context) => {
  const racer = new Racer(`${(await serve(context)).url}hall`, {});
  const { id } = await racer.next({ type: "welcome" });
  const { maze, round } = await startRound(racer, 15);
  /** @type {[number, number]} */
  let position = [500, 500];
  for (let turn = 1; turn <= 12; ++turn) {
    // The first cell's way out passes the corner at (1000, 1000).
    /** @type {[number, number][]} */
    const sticks = Array(20).fill(turn % 4 === 1 || turn % 4 === 2 ? [100 - turn, 85 + turn] : [-97, -80 - turn]);
    position = sticks.reduce((from, stick) => predict(maze, from, stick), position);
    racer.step(round, sticks);
    assert.deepEqual((await racer.next({ type: "snapshot", taken: turn * 20 })).places.get(id), position);
  }
});

test("is refused as the page says", async (context) => {
  const { url } = await serve(context);
  assert.equal((await new Racer(`${url}hall`, { version: 2 }).next({ type: "bye" })).reason, "wrong-version");
  assert.equal((await new Racer(url, {}).next({ type: "bye" })).reason, "no-such-room");
  assert.equal((await new Racer(`${url}hall`, { name: "x".repeat(1024) }).next({ type: "closed" })).code, 1009);
});

test("admits 20 rooms unless told otherwise", async (context) => {
  for (const [rooms, ...options] of [["20"], ["21", "--rooms", "21"]]) {
    const { url } = await serve(context, ...options);
    for (let room = 0; room < Number(rooms); ++room) await new Racer(`${url}${room}`, {}).next({ type: "welcome" });
    assert.equal((await new Racer(`${url}more`, {}).next({ type: "bye" })).reason, "server-full");
  }
});

test("lets in the pages of any site, or with --origin those named and its own", async (context) => {
  assert.ok(await letsIn((await serve(context)).url, "https://other.example"));
  const { url, page } = await serve(context, "--origin", "https://a.example/play/", "--origin", "http://b.example:81");
  for (const origin of ["https://a.example", "http://b.example:81", new URL(page).origin, ""]) {
    assert.ok(await letsIn(url, origin), origin);
  }
  for (const origin of ["https://other.example", "http://a.example", "null"]) {
    assert.ok(!(await letsIn(url, origin)), origin);
  }
});
