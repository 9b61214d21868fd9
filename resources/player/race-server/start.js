// The page of `levelcrafter-cli serve`. The last part of its path names the room, as that of an invitation does.
/* global RaceClient, element, say, startPage */
"use strict";

startPage((screens) => {
  const { player } = screens;
  const field = /** @type {HTMLInputElement} */ (element("race-room-name"));
  /** @type {RaceClient | undefined} */
  let client;

  /** @param {string} room */
  function go(room) {
    history.pushState(null, "", `./${room}`);
    follow();
  }

  function follow() {
    const [, room] = /\/([\w-]{1,40})$/.exec(location.pathname.toLowerCase()) ?? [];
    client?.leave();
    if (!room) {
      document.title = "LevelCrafter";
      element("race-front-note").textContent = "";
      player.showMenu("race-front", say("Maze race"));
      if (player.controls.device === "keys") field.focus();
      return;
    }
    field.value = room;
    document.title = `${room} · LevelCrafter`;
    const invitation = new URL(`./${room}`, location.href).href;
    client = new RaceClient(screens, { url: invitation.replace(/^http/, "ws"), invitation, onLeave: () => go("") });
    client.join();
  }

  player.commands["race-enter"] = () => {
    // What people say aloud has spaces in it.
    const room = field.value.trim().toLowerCase().replace(/\s+/g, "-");
    const rule = say("A room’s name is 1 to 40 letters from A to Z, digits, hyphens and underscores.");
    if (/^[\w-]{1,40}$/.test(room)) go(room);
    else element("race-front-note").textContent = rule;
  };
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.stopPropagation();
    player.command("race-enter");
  });
  addEventListener("popstate", follow);
  follow();
});
