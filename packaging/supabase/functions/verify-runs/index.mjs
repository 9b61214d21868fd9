// The Edge Function verify-runs: replays some of what waits in the queue. docs/server-api.md describes it.
import { Checker, newestRules } from "./checker.mjs";

/** No run is begun after this much computing, so that with the costliest run a call stays within half of its 2 s. */
const computingMilliseconds = 300;
const mostChecks = 500;
const mostMilliseconds = 5000;
const databaseTimeout = 10_000;

const { Deno } = /** @type {any} */ (globalThis);
const checker = new Checker();
const rules = Object.fromEntries(["puzzle", "platformer", "dungeon"].map((mode) => [mode, newestRules(mode)]));

/** The project's secret key, or its legacy key for `service_role`, which alone is a token too. */
function serviceHeaders() {
  const [secret] = Object.values(JSON.parse(Deno.env.get("SUPABASE_SECRET_KEYS") ?? "{}"));
  const legacy = Deno.env.get("SUPABASE_SERVICE_ROLE_KEY");
  return new Headers(secret ? { apikey: secret } : { apikey: legacy, authorization: `Bearer ${legacy}` });
}

/**
 * @param {string} name
 * @param {Headers} credentials
 * @param {object} body
 */
function callDatabase(name, credentials, body = {}) {
  const headers = new Headers({ "content-type": "application/json" });
  for (const header of ["apikey", "authorization"]) {
    if (credentials.has(header)) headers.set(header, String(credentials.get(header)));
  }
  return fetch(`${Deno.env.get("SUPABASE_URL")}/rest/v1/rpc/${name}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(databaseTimeout),
  });
}

/**
 * @param {string} name
 * @param {object} body
 */
async function callAsService(name, body) {
  const response = await callDatabase(name, serviceHeaders(), body);
  if (!response.ok) throw new Error(`${name} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Gives how many are left. */
async function checkSome() {
  const deadline = performance.now() + mostMilliseconds;
  let computed = 0;
  for (let checked = 0; ; ) {
    const lease = await callAsService("lease_checks", { p_rules: rules });
    if (lease.checks.length === 0) return lease.left;
    const verdicts = lease.checks.map((/** @type {any} */ { board, replay, ...leased }) => {
      if (computed > computingMilliseconds) return leased;
      const start = performance.now();
      const verdict = checker.check(lease.boards[board], replay);
      computed += performance.now() - start;
      return { ...leased, ...verdict };
    });
    const { left } = await callAsService("record_verdicts", { p_verdicts: verdicts });
    checked += verdicts.length;
    if (left === 0 || checked >= mostChecks || computed > computingMilliseconds || performance.now() > deadline) {
      return left;
    }
  }
}

/** Calls that share this process take turns. If it is killed, only one batch is then in hand. */
let lastCall = Promise.resolve();

/** @param {Request} request */
async function answer(request) {
  if (request.method !== "POST") {
    return Response.json({ message: "Use POST." }, { status: 405, headers: { allow: "POST" } });
  }
  // The gateway cannot check the newer keys, so the database is asked, which lets in players and the secret key.
  const admission = await callDatabase("checks_left", request.headers);
  const admitted = await admission.json();
  if (!admission.ok) return Response.json(admitted, { status: admission.status });
  if (admitted.refused) return Response.json({ code: admitted.refused, message: admitted.message }, { status: 401 });

  const call = lastCall.then(checkSome);
  lastCall = call.catch(() => {});
  return Response.json({ left: await call });
}

Deno.serve((/** @type {Request} */ request) =>
  answer(request).catch((error) => {
    console.error(error);
    return Response.json({ message: "The check failed. The function's log says why." }, { status: 500 });
  }),
);
