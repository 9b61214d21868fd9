// A throwaway backend for tests in other languages: PostgreSQL and the API on free loopback ports, migrations applied.
//
//   node tests/backend/launch.mjs [--confirm] [--token-seconds N] [--last-migration VERSION]
//
// It prints one line, {"url", "key", "databaseUrl"}. Then it answers each line of JSON on its standard input with one
// line, {"error": message} if that failed. When the input closes, or on SIGTERM, it ends and removes its data.
//
//   {"do": "sql", "sql": "select $1::int as n", "params": [1]}   {"rows": [{"n": 1}]}, as the operator. Without
//                                                                params, several statements may be given.
//   {"do": "mail", "to": "a@example.com"}                        {"code": "123456", "count": 1}: the code last mailed
//                                                                to that address, or null, and how many mails it got.
//   {"do": "stop"}                                               {}. The API drops its connections and its port.
//   {"do": "start", "confirm": true, "tokenSeconds": 2}          {}. Starts or restarts the API on the same port. Data
//                                                                and sessions stay, as does a setting left out.
//                                                                local/api.mjs lists the settings.
//
// To meet a rate limit: update private.rate_limits set per_hour = 0 where kind = 'runs'.
import readline from "node:readline";
import { parseArgs } from "node:util";
import { Backend, interrupted } from "../../packaging/supabase/local/backend.mjs";

const { values } = parseArgs({
  options: { confirm: { type: "boolean" }, "token-seconds": { type: "string" }, "last-migration": { type: "string" } },
});
/** @type {import("../../packaging/supabase/local/api.mjs").Mail[]} */
const mails = [];
// Hashing passwords at full strength would be most of the time of a test that registers a class.
process.env.LITE_AUTH_BCRYPT_COST = "4";
const backend = new Backend();

/** @type {Record<string, (request: any) => Promise<object | void>>} */
const commands = {
  sql: async ({ sql, params }) => ({ rows: await backend.sql.unsafe(sql, params) }),
  mail: async ({ to }) => {
    const received = mails.filter((mail) => mail.to.toLowerCase() === to.toLowerCase());
    return { code: received.at(-1)?.code ?? null, count: received.length };
  },
  stop: () => backend.stopApi(),
  start: (settings) => backend.restartApi(settings),
};

/** @param {string} line */
async function answer(line) {
  try {
    const { do: name, ...request } = JSON.parse(line);
    if (!Object.hasOwn(commands, name)) return { error: `There is no command '${name}'.` };
    return (await commands[name](request)) ?? {};
  } catch (error) {
    return { error: String(error) };
  }
}

/** @param {object} value */
const print = (value) => process.stdout.write(`${JSON.stringify(value)}\n`);

async function serve() {
  print({ url: backend.url, key: backend.key, databaseUrl: backend.databaseUrl });
  for await (const line of readline.createInterface({ input: process.stdin })) print(await answer(line));
}

// Standard output carries only answers, and a reader that has gone must not stop the cleaning up.
console.log = console.info = console.error;
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const ended = interrupted();
await backend.start({
  confirm: values.confirm ?? false,
  tokenSeconds: Number(values["token-seconds"] ?? 3600),
  lastMigration: values["last-migration"] ?? "",
  onMail: (mail) => mails.push(mail),
});
await Promise.race([serve(), ended]).finally(() => backend.stop());
process.exit();
