// Plays what the address names after its #: a share code, or a level of the community server.
/* global Community, LevelScreens, RulesRefusal, crc32, element, embeddedJson, readShareCode, say, startPage */
"use strict";

startPage((screens) => {
  const { games, server, key } = embeddedJson("settings");
  const { player } = screens;
  const community = server ? new Community(server, key, player) : undefined;
  const studioLink = /** @type {HTMLAnchorElement} */ (element("studio"));
  let isListed = false;

  function showFront() {
    document.title = "LevelCrafter";
    player.showMenu("front", "");
    if (!isListed) community?.list();
    isListed = true;
  }

  /** @param {string} id @returns {Promise<Entry>} */
  async function entryOnServer(id) {
    if (!community) throw new Error(say("This player has no community server."));
    const card = await community.call("get_level", { p_level_id: id });
    studioLink.href = `levelcrafter://level/${encodeURIComponent(id)}?server=${encodeURIComponent(server)}`;
    return { level: { ...card.level, name: card.name, description: card.description }, id: `${id}:${card.revision}` };
  }

  /** @param {string} text @returns {Promise<Entry>} */
  async function entryOfCode(text) {
    const level = await readShareCode(text, games).catch((error) => {
      throw error instanceof RulesRefusal ? error : new Error(say("That is cut short or damaged. Copy all of it again."));
    });
    if (!level) throw new Error(say("This holds no share code."));
    studioLink.href = `levelcrafter://code/${encodeURIComponent(text)}`;
    return { level, id: `code:${crc32(new TextEncoder().encode(JSON.stringify(level)))}` };
  }

  async function follow() {
    const { hash, href } = location;
    if (hash.length <= 1) return showFront();
    try {
      const text = hash.slice(1).replace(/(%[\da-f]{2})+/gi, (escaped) => decodeURIComponent(escaped));
      const [, id = ""] = /^level=(.+)/.exec(text) ?? [];
      const entry = await (id ? entryOnServer(id) : entryOfCode(text));
      if (hash !== location.hash) return undefined;
      await screens.open({ ...entry, link: href });
      document.title = player.play?.name ?? "";
      element("leaders").replaceChildren();
      element("leaders").dataset.level = id;
      return id && community?.showLeaderboard(id, player.play?.setup.ticksPerSecond);
    } catch (error) {
      player.showMenu("failed", "");
      const isRefused = error instanceof RulesRefusal || !(error instanceof Error) || error instanceof TypeError;
      return LevelScreens.showFailure(error, isRefused ? say("This level is not finished, or is damaged.") : error.message);
    }
  }

  document.body.classList.add("listed");
  studioLink.hidden = false;
  player.commands.leave = () => (location.hash = "");
  player.commands.code = () => (location.hash = /** @type {HTMLInputElement} */ (element("code")).value.replace(/^.*#/s, "").trim());
  element("code").addEventListener("keydown", (event) => event.key === "Enter" && player.command("code"));
  addEventListener("hashchange", follow);
  return follow();
});
