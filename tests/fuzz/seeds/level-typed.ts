interface Stage { playerStart: {x: number} }
const quote = (text) => /['`]/.test(`${text ? `{` : ""}`);
export const stages = new Map([["one", {grid: [["player", "exit"]]}], ["two", {grid: [["player", "coin"]]}]]);
