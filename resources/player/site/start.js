// Plays what the address names after its #: a share code, a level of the community server, a race or the editor.
/* global Community, RulesRefusal, SiteMaking, SiteRacing, crc32, element, embeddedJson, invitationIn, readShareCode,
   say, startPage */
"use strict";

startPage((screens) => {
  const { games, server, key } = embeddedJson("settings");
  const { player } = screens;
  const community = server ? new Community(server, key, screens) : undefined;
  const studioLink = /** @type {HTMLAnchorElement} */ (element("studio"));
  const codeField = /** @type {HTMLInputElement} */ (element("code"));
  const making = new SiteMaking(screens, games);
  const racing = new SiteRacing(screens);

  function showFront() {
    player.showMenu("front", "");
    // A list that is there keeps its place. One that could not be had is asked for again.
    if (!element("found").firstChild) community?.list();
  }

  /** @param {string} id */
  async function levelOnServer(id) {
    if (!community) throw new Error(say("This player has no community server."));
    const card = await community.call("get_level", { p_level_id: id });
    return {
      level: { ...card.level, name: card.name, description: card.description },
      id: `${id}:${card.revision}`,
      inStudio: `levelcrafter://level/${encodeURIComponent(id)}?server=${encodeURIComponent(server)}`,
    };
  }

  /** @param {string} text */
  async function levelOfCode(text) {
    const level = await readShareCode(text, games).catch((error) => {
      if (error instanceof RulesRefusal) throw error;
      throw new Error(say("That is cut short or damaged. Copy all of it again."));
    });
    if (!level) throw new Error(say("This holds no share code."));
    const id = `code:${crc32(new TextEncoder().encode(JSON.stringify(level)))}`;
    return { level, id, inStudio: `levelcrafter://code/${encodeURIComponent(text)}` };
  }

  /** @param {string} hash */
  function textOfHash(hash) {
    const bytesAsText = (/** @type {string} */ escaped) => (
      new TextDecoder().decode(Uint8Array.from(escaped.slice(1).split("%"), (pair) => parseInt(pair, 16))));
    return hash.slice(1).replace(/(%[\da-f]{2})+/gi, bytesAsText);
  }

  /** @param {string} hash Of the address. It may end in the code of a run, as a result does that is pasted whole. */
  async function openLevel(hash) {
    const [text, run] = textOfHash(hash).split(/\s+(?=LCR1-)/);
    const [, serverId = ""] = /^level=([\w-]+)/.exec(text) ?? [];
    const { level, id, inStudio } = await (serverId ? levelOnServer(serverId) : levelOfCode(text));
    if (hash !== location.hash) return;
    const link = Object.assign(new URL(location.href), { hash: text }).href;
    await screens.open({ level, id, link }).catch((error) => {
      if (error instanceof RulesRefusal && error.code === RulesRefusal.NEWER_RULES) throw error;
      throw new Error(say("This level is not finished, or is damaged."));
    });
    document.title = player.play?.name ?? "";
    studioLink.href = inStudio;
    making.offerRemix(level);
    element("leaders").replaceChildren();
    element("leaders").dataset.level = serverId;
    if (serverId) community?.showLeaderboard(serverId);
    if (run) await screens.ghostCard.race(run);
  }

  async function follow() {
    const { hash } = location;
    racing.leave();
    document.title = "LevelCrafter";
    try {
      if (hash.length <= 1) showFront();
      else if (hash === "#make") await making.editor.show();
      else if (hash.startsWith("#race=")) racing.ask(textOfHash(hash));
      else await openLevel(hash);
    } catch (error) {
      if (hash === location.hash) screens.showFailure(error, error instanceof Error ? error.message : undefined);
    }
  }

  document.body.classList.add("listed");
  studioLink.hidden = false;
  player.commands.leave = () => (location.hash = "");
  player.commands.code = () => {
    // A player's name or a level's may have a # too, ahead of the link.
    const typed = codeField.value.trim();
    const start = typed.search(/#(?=LC\d|level=|ey[JA]|race=)/) + 1;
    const invitation = start === 0 && invitationIn(typed);
    location.hash = invitation ? `race=${invitation}` : typed.slice(start);
  };
  codeField.addEventListener("keydown", (event) => event.key === "Enter" && player.command("code"));
  addEventListener("hashchange", follow);
  return follow();
});
