// What Supabase Auth does and @supabase/lite does not, added in front of it.
import { createHmac } from "node:crypto";
import bcrypt from "bcryptjs";

/**
 * @typedef {(request: Request) => Response | Promise<Response>} Handler
 * @typedef {object} AuthSettings
 * @property {string} secret Signs the tokens.
 * @property {number} [refillMs] With it, each endpoint takes a burst of 30 calls, and then one in this time.
 * @property {number} [clockAheadSeconds] How far Auth's clock is ahead of PostgREST's.
 */

const burst = 30;
const limitedPaths = ["signup", "token", "verify", "resend", "recover", "user"].map((name) => `/auth/v1/${name}`);

/** Auth is no superuser on a hosted project, and neither are the triggers that it fires. */
export const authRole = "supabase_auth_admin";

export const authSetUp = `
  create table if not exists auth.mfa_amr_claims (
    session_id uuid primary key references auth.sessions on delete cascade,
    authentication_method text not null,
    updated_at timestamptz not null default now());
  do $$ begin
    if to_regrole('${authRole}') is null then
      create role ${authRole} nologin;
    end if;
  end $$;
  grant usage on schema auth to ${authRole};
  grant all on all tables in schema auth to ${authRole}`;

/** @type {(status: number, body: unknown) => Response} */
const json = (status, body) =>
  new Response(JSON.stringify(body), { status, headers: { "content-type": "application/json" } });
/** @type {(status: number, code: string, msg: string) => Response} */
const failure = (status, code, msg) => json(status, { code: status, error_code: code, msg });

/** @param {string} token */
const claimsOf = (token) => JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());

/**
 * A token bucket for each endpoint. Auth has them for each address, and here every caller is on loopback.
 * @param {number} refillMs
 */
function rateLimiter(refillMs) {
  const fullAt = new Map(limitedPaths.map((path) => [path, 0]));
  return (/** @type {string} */ path) => {
    const before = fullAt.get(path);
    if (before === undefined) return true;
    const now = performance.now();
    const after = Math.max(before, now) + refillMs;
    if (after - now > burst * refillMs) return false;
    fullAt.set(path, after);
    return true;
  };
}

/**
 * @param {Handler} lite
 * @param {import("postgres").Sql} sql
 * @param {AuthSettings} settings
 * @returns {Handler}
 */
export function hostedAuth(lite, sql, { secret, refillMs = 0, clockAheadSeconds = 0 }) {
  const admits = rateLimiter(refillMs);

  /**
   * A token says how and when its session began, which a refresh does not change.
   * @param {string} token
   * @param {string | null} method Null for a refresh.
   */
  async function withAmr(token, method) {
    const claims = claimsOf(token);
    if (method) await sql`insert into auth.mfa_amr_claims values (${claims.session_id}, ${method})`;
    const amr = await sql`
      select authentication_method as method, floor(extract(epoch from updated_at))::float8 as timestamp
      from auth.mfa_amr_claims where session_id = ${claims.session_id}`;
    const payload = JSON.stringify({ ...claims, iat: claims.iat + clockAheadSeconds, aal: "aal1", amr });
    const signed = `${token.split(".")[0]}.${Buffer.from(payload).toString("base64url")}`;
    return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
  }

  /** @param {{email: string, password: string}} given */
  async function isPassword({ email, password }) {
    const [user] = await sql`select encrypted_password from auth.users where email = lower(${email})`;
    return bcrypt.compare(password, user?.encrypted_password ?? "");
  }

  /** @param {Request} request */
  async function endOtherSessions(request) {
    const claims = claimsOf(request.headers.get("authorization") ?? "");
    await sql`delete from auth.sessions where user_id = ${claims.sub} and id <> ${claims.session_id}`;
  }

  return async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (!admits(pathname)) return failure(429, "over_request_rate_limit", "Request rate limit reached");
    if (request.method !== "POST" && request.method !== "PUT") return lite(request);

    const sent = await request.clone().text();
    const response = await lite(request);
    if (!response.headers.get("content-type")?.includes("json")) return response;
    /** @type {any} */
    const answer = await response.json();

    if (pathname === "/auth/v1/signup" && response.status === 500) {
      return failure(500, "unexpected_failure", "Database error saving new user");
    }
    // Only someone who has the password learns that the address is unconfirmed.
    if (answer.error_code === "email_not_confirmed" && !(await isPassword(JSON.parse(sent)))) {
      return failure(400, "invalid_credentials", "Invalid login credentials");
    }
    if (pathname === "/auth/v1/user" && response.ok && JSON.parse(sent).password) await endOtherSessions(request);
    if (answer.access_token) {
      const method = pathname === "/auth/v1/verify" ? "otp" : "password";
      const isRefresh = searchParams.get("grant_type") === "refresh_token";
      answer.access_token = await withAmr(answer.access_token, isRefresh ? null : method);
    }
    return json(response.status, answer);
  };
}
