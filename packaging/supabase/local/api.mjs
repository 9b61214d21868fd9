// Supabase's Auth and REST APIs over a PostgreSQL database, from @supabase/lite. It is used as a library, because its
// own command has telemetry, and differences from the hosted service that are corrected here and in auth.mjs.
import { webcrypto } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { App, SUPABASE_AUTH_HELPERS_SQL } from "@supabase/lite";
import { createPostgresConnection } from "@supabase/lite/postgres";
import { authRole, authSetUp, hostedAuth } from "./auth.mjs";

// Node 18 has no global `crypto`, which is all that the package misses there.
if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

export const publicKey = "sb_publishable_local";

/**
 * @typedef {{to: string, subject: string, code: string | null}} Mail
 * @typedef {object} ApiSettings
 * @property {string} databaseUrl
 * @property {string} secret Signs the tokens.
 * @property {string} secretKey The API key of `service_role`.
 * @property {(request: Request) => Promise<Response>} serveFunction Answers what is under /functions/.
 * @property {number} port 0 for any that is free.
 * @property {boolean} confirm Whether a new account must confirm its email address.
 * @property {number} tokenSeconds
 * @property {(mail: Mail) => void} onMail
 * @property {number} [mailSeconds] The least time between two mails to one address.
 * @property {number} [refillMs] As in auth.mjs.
 * @property {number} [clockAheadSeconds] As in auth.mjs.
 */

/** @param {unknown} value */
function encodeOnce(value) {
  if (typeof value !== "string") return JSON.stringify(value);
  try {
    JSON.parse(value);
    return value;
  } catch {
    return JSON.stringify(value);
  }
}

/** @type {(oid: number, serialize: (value: any) => unknown, parse: (text: string) => unknown) => any} */
const type = (oid, serialize, parse) => ({ to: oid, from: [oid], serialize, parse });

const types = {
  // Correction 1: JSON arguments and user metadata would be encoded twice.
  json: type(114, encodeOnce, JSON.parse),
  jsonb: type(3802, encodeOnce, JSON.parse),
  // Correction 2: timestamps in ISO form and numerics as numbers.
  numeric: type(1700, String, Number),
  timestamptz: type(
    1184,
    (value) => value,
    (text) => text.replace(" ", "T").replace(/\+00$/, "+00:00"),
  ),
};

/** @param {string} sqlState */
function statusOf(sqlState) {
  if (/^(P0001$|23514$|22)/.test(sqlState)) return 400;
  if (sqlState.startsWith("28")) return 403;
  return /^(P0|40|57)/.test(sqlState) ? 500 : undefined;
}

/**
 * @param {string} url
 * @param {{role?: string}} parameters
 */
function connect(url, parameters = {}) {
  const postgresOptions = { types, connection: parameters, onnotice() {} };
  /** @type {any} The corrections reach members that the package does not declare. */
  const connection = createPostgresConnection({ url, postgresOptions });

  // Correction 3: an exception would be answered with 500 instead of PostgREST's status and body.
  const normalize = connection.normalizeDbError.bind(connection);
  connection.normalizeDbError = (/** @type {unknown} */ raw) => {
    const error = normalize(raw);
    const status = statusOf(String(error?.code));
    if (!status) return error;
    return {
      code: "PGRST",
      detail: JSON.stringify({ status, headers: {} }),
      message: JSON.stringify({ code: error.code, message: error.message, details: error.detail, hint: error.hint }),
    };
  };
  return connection;
}

/**
 * Correction 5: PostgREST runs a function that is not volatile in a read-only transaction, and a hosted project limits
 * the time of each statement.
 * @param {any} connection
 */
async function limitTransactions(connection) {
  /** @type {{path: string}[]} */
  const readers = await connection.driver`
    select '/rpc/' || proname as path from pg_proc where pronamespace = 'public'::regnamespace and provolatile <> 'v'`;
  const withContext = connection.withContext.bind(connection);
  /** @type {(context: unknown, work: unknown, options: any) => unknown} */
  connection.withContext = (context, work, options) => {
    if (readers.some(({ path }) => path === options?.rpc?.path)) options.rpc.readOnly = true;
    return withContext(context, work, options);
  };
  const applyRole = connection.applyJwtSessionContext.bind(connection);
  /** @type {(transaction: any, context: any, setsRole: boolean) => Promise<void>} */
  connection.applyJwtSessionContext = async (transaction, context, setsRole) => {
    const limit = (context.auth?.role || "anon") === "anon" ? "3s" : "8s";
    const setLimit = (/** @type {any} */ { fn, val }) =>
      fn("set_config", [val("statement_timeout"), val(limit), val(true)]).as("limit");
    await transaction.selectNoFrom(setLimit).execute();
    await applyRole(transaction, context, setsRole);
  };
}

/** @param {string} name */
const template = (name) => ({ content_path: fileURLToPath(new URL(`../templates/${name}.html`, import.meta.url)) });

/**
 * @param {any} connection
 * @param {string} url
 * @param {ApiSettings} settings
 */
function makeApp(connection, url, { secret, secretKey, tokenSeconds, confirm, onMail, mailSeconds = 0 }) {
  /** @param {{to: string, subject: string, html?: string}} mail */
  const send = async ({ to, subject, html }) => onMail({ to, subject, code: html?.match(/>(\d{6})</)?.[1] ?? null });
  return new App({
    connection,
    api: { external_url: url },
    auth: {
      enabled: true,
      jwt_secret: secret,
      jwt_expiry: tokenSeconds,
      publishable_key: publicKey,
      secret_key: secretKey,
      site_url: url,
      minimum_password_length: 8,
      email: {
        enable_confirmations: confirm,
        max_frequency: `${mailSeconds}s`,
        template: { confirmation: template("confirmation"), recovery: template("recovery") },
      },
    },
    options: { server: { admin: false, disableStudio: true }, drivers: { email: { send } } },
  });
}

/**
 * Correction 6: a browser's preflight would be taken for a call without arguments, and refused, so that no web page
 * could call a function that needs one.
 * @param {Request} request
 */
function answerPreflight(request) {
  const headers = {
    "access-control-allow-origin": "*",
    "access-control-allow-methods": "GET, POST",
    "access-control-allow-headers": request.headers.get("access-control-request-headers") ?? "",
  };
  return new Response(null, { status: 204, headers });
}

const hostedRoles = `
  do $$ begin
    if to_regrole('anon') is null then
      create role anon nologin;
      create role authenticated nologin;
      create role service_role nologin bypassrls;
      grant usage on schema public, auth to anon, authenticated, service_role;
    end if;
  end $$`;

/**
 * @param {ApiSettings} settings
 * @param {() => Promise<void>} migrate Runs once Auth's tables are there, before the first request.
 */
export async function startApi(settings, migrate) {
  const server = http.createServer((_, response) => response.writeHead(503).end());
  await once(server.listen(settings.port, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const url = `http://127.0.0.1:${port}`;
  const connection = connect(settings.databaseUrl);
  const authConnection = connect(settings.databaseUrl, { role: authRole });
  const stop = async () => {
    server.close();
    server.closeAllConnections();
    await connection.driver.end({ timeout: 0 });
    await authConnection.driver.end({ timeout: 0 });
  };

  try {
    const app = makeApp(connection, url, settings);
    await app.ensureSystemSchema();
    await connection.driver.unsafe(SUPABASE_AUTH_HELPERS_SQL);
    await connection.driver.unsafe(hostedRoles);
    await connection.driver.unsafe(authSetUp);
    await migrate();
    // Correction 4: the first request would grant every table to every role, undoing the migrations' revokes.
    connection.rlsState = "active";
    await limitTransactions(connection);
    const authApp = makeApp(authConnection, url, settings);
    const auth = hostedAuth((request) => authApp.fetch(request), authConnection.driver, settings);
    /** @type {import("./auth.mjs").Handler} */
    const route = async (request) => {
      const { pathname } = new URL(request.url);
      if (request.method === "OPTIONS" && pathname.startsWith("/rest/")) return answerPreflight(request);
      if (pathname.startsWith("/functions/")) return settings.serveFunction(request);
      return pathname.startsWith("/auth/") ? auth(request) : app.fetch(request);
    };
    const listener = getRequestListener(route, { overrideGlobalObjects: false });
    server.removeAllListeners("request").on("request", listener);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, port, stop };
}
