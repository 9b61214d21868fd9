// The browser's puzzle editor as a maker works it, on any page that has it.
import { fingerDown, finishAnimations } from "./browsers.mjs";
import { levelOf } from "./exported_page.mjs";
import { fill, textOf, waitFor } from "./small_games.mjs";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export class EditorPage {
  /** Waits for the editor to be in view. With `byTouch`, it paints with a finger and not with the mouse. */
  static async of(page, { byTouch = false } = {}) {
    await waitFor(page, "#editor.shown.loaded");
    return Object.assign(new EditorPage(), { page, byTouch });
  }

  /** Presses a button, and waits for the click, which comes some time after a finger has lifted. */
  async press(selector) {
    await finishAnimations(this.page);
    const { x, y } = await this.page.$eval(selector, (part) => {
      part.scrollIntoView({ block: "nearest", inline: "nearest" });
      window.hasClicked = false;
      addEventListener("click", () => setTimeout(() => setTimeout(() => (window.hasClicked = true))), { once: true });
      const box = part.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await (this.byTouch ? (await fingerDown(this.page, x, y)).end() : this.page.mouse.click(x, y));
    await this.page.waitForFunction(() => window.hasClicked, { polling: 20 });
  }

  /** @param {string} name Of a command, without "editor-". */
  command(name) {
    return this.press(`.card.shown [data-command="editor-${name}"]`);
  }

  /** @param {string} tile Its name in files. */
  pick(tile) {
    return this.press(`#editor-palette input[value="${tile}"]`);
  }

  /** The open draft's board as the browser keeps it, or undefined before the first change. */
  storedBoard() {
    return this.page.evaluate(() => {
      const [key] = Object.keys(localStorage).filter((name) => /draft$/.test(name));
      return key && JSON.parse(localStorage.getItem(key.replace(/[^:]*$/, JSON.parse(localStorage[key]))))?.board;
    });
  }

  /** Where the middle of a cell is in the window, from the frame that is drawn round the board. */
  pointOf(x, y) {
    return this.page.$eval("#editor-board", (canvas, column, row) => {
      const [columns, rows] = canvas.dataset.size.split("×").map(Number);
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
      const painted = data.filter((value, at) => at % 4 === 3 && value > 0).length;
      const size = (painted / devicePixelRatio - 6) / columns;
      return {
        x: box.left + box.width / 2 + (column + 0.5 - columns / 2) * size,
        y: box.top + box.height / 2 + (row + 0.5 - rows / 2) * size,
      };
    }, x, y);
  }

  /** One stroke through cells, each [x, y]. */
  async stroke(cells, { button = "left" } = {}) {
    const [first, ...rest] = await Promise.all(cells.map(([x, y]) => this.pointOf(x, y)));
    const { mouse } = this.page;
    if (this.byTouch) {
      const finger = await fingerDown(this.page, first.x, first.y);
      for (const { x, y } of rest) await finger.move(x, y);
      return finger.end();
    }
    await mouse.move(first.x, first.y);
    await mouse.down({ button });
    for (const { x, y } of rest) await mouse.move(x, y);
    return mouse.up({ button });
  }

  async paint(tile, ...cells) {
    await this.pick(tile);
    await this.stroke(cells);
  }

  async resize(width, height) {
    await this.command("more");
    for (const [figure, wanted] of Object.entries({ width, height })) {
      const by = wanted - Number(await textOf(this.page, `#editor-${figure}`));
      for (let step = 0; step < Math.abs(by); step += 1) {
        await this.press(`[data-figure="${figure}"][data-by="${Math.sign(by)}"]`);
      }
    }
    await this.press("#editor-close");
  }

  /** Paints rows in the letters of `levelOf` onto a board that has only its start and its exit. */
  async paintLevel(rows, name = "") {
    const { grid } = levelOf(rows);
    await this.resize(grid[0].length, grid.length);
    const parts = grid.flatMap((row, y) => row.flatMap((tile, x) => tile.split("+").map((part) => [part, x, y])));
    // The start and the exit first, since they leave the cells where they were.
    for (const tile of new Set(["player", "exit", ...parts.map(([part]) => part)].filter((part) => part !== "empty"))) {
      await this.pick(tile);
      for (const [, x, y] of parts.filter(([part]) => part === tile)) await this.stroke([[x, y]]);
    }
    if (name) await fill(this.page, "#editor-name", name);
  }

  /** Waits for "winnable", "unwinnable", "unfinished" or "unknown", with a text. */
  verdict(state, text = "") {
    return waitFor(this.page, `#editor-verdict[data-verdict="${state}"]`, text);
  }

  /** Plays letters U, D, L and R on a level with no dangers, up to the card of the win. The clock may be held. */
  async win(moves) {
    const { page } = this;
    const until = (condition, ...values) => page.waitForFunction(condition, { polling: 20 }, ...values);
    await this.command("play");
    await until(() => ["preview", "playing"].includes(document.body.dataset.state));
    if (await page.evaluate(() => document.body.dataset.state === "preview")) await page.keyboard.press("Enter");
    for (const [at, move] of [...moves].entries()) {
      await page.keyboard.press(ARROWS[move]);
      await until((count) => {
        window.advanceClock?.(50);
        return Number(document.getElementById("moves").textContent) >= count;
      }, at + 1);
    }
    await until(() => {
      window.advanceClock?.(500);
      return document.body.dataset.card === "won";
    });
  }

  /** Paints a level, wins it, and presses the button that hands it in or shares it. */
  async handIn({ rows = ["@.o.E", ".###.", "....."], moves = "RRRR", name = "" } = {}) {
    await this.paintLevel(rows, name);
    await this.verdict("winnable");
    await this.win(moves);
    await this.command("submit");
  }
}
