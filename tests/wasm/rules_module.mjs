// The rules' module under Node, through the same script that the exported page calls it with.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import vm from "node:vm";

const root = new URL("../../", import.meta.url);
const script = fs.readFileSync(new URL("resources/player/rules_module.js", root), "utf8");

export const moduleBytes = fs.readFileSync(
  process.env.LEVELCRAFTER_WASM ?? fileURLToPath(new URL("build/wasm/rules.wasm", root)),
);
export const loadRules = () => vm.runInThisContext(`(() => { ${script}; return RulesModule; })()`).load(moduleBytes);
