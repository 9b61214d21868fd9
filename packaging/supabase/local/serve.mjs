// `./dev backend`: the local backend, with its data kept, until it is interrupted.
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Backend, interrupted } from "./backend.mjs";

const usage = "Usage: ./dev backend [--port N] [--data FOLDER] [--confirm] [--rate-limits]";
const scheduleMilliseconds = 60_000;

function defaultFolder() {
  // Under root, PostgreSQL runs as another user, who cannot enter root's home.
  if (process.getuid?.() === 0) return "/var/lib/levelcrafter-backend";
  return path.join(process.env.XDG_DATA_HOME || path.join(os.homedir(), ".local/share"), "levelcrafter-backend");
}

async function serve() {
  const { values } = parseArgs({
    options: {
      port: { type: "string" },
      data: { type: "string" },
      confirm: { type: "boolean" },
      "rate-limits": { type: "boolean" },
    },
  });
  const folder = path.resolve(values.data ?? defaultFolder());
  const ended = interrupted();
  const backend = await new Backend({ folder }).start({
    port: Number(values.port ?? 54321),
    confirm: values.confirm ?? false,
    ...(values["rate-limits"] && { refillMs: 10_000, mailSeconds: 60 }),
    onMail: ({ to, subject, code }) => console.log(`Mail to ${to}: ${subject}: ${code}`),
  });
  try {
    await backend.functions.start();
  } catch (error) {
    await backend.stop();
    throw error;
  }
  // In place of the hosting guide's schedule. A failure is in the function's own output.
  const checkStragglers = () =>
    fetch(`${backend.url}/functions/v1/verify-runs`, { method: "POST", headers: { apikey: backend.secretKey } })
      .then((response) => response.arrayBuffer())
      .catch(() => {});
  const schedule = setInterval(checkStragglers, scheduleMilliseconds);
  console.log(`export LEVELCRAFTER_SUPABASE_URL=${backend.url}
export LEVELCRAFTER_SUPABASE_KEY=${backend.key}

The data is in ${folder}. Mail is printed here. Ctrl+C stops the server.
For the operator's SQL: psql ${backend.databaseUrl}`);
  await ended;
  clearInterval(schedule);
  await backend.stop();
}

try {
  await serve();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${usage}`);
  process.exitCode = 1;
}
