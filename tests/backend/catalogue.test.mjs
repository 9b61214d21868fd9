// Walks PostgreSQL's catalogue, so that anything new is closed until it is named here.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { withCommunity } from "./community.mjs";

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const forGuests = words(`server_info username_available browse_levels get_level list_comments level_leaderboard
  global_leaderboard featured_leaderboard get_replay`);
const forPlayers = words(`my_profile update_profile delete_account save_draft get_draft my_drafts delete_draft
  publish_level set_level_visibility my_levels level_stats record_completed_run record_attempt my_recent_plays
  rate_level add_comment delete_comment report_level report_comment block_player unblock_player my_blocks
  publish_level_once save_draft_once add_comment_once my_checks checks_left`);
const forModerators = words("moderation_summary moderation_reports moderation_log moderation_level moderate");
const readByGuests = words("users levels level_revisions best_scores comments standings global_rankings");
const readByPlayers = words("play_sessions ratings blocks");

/** @type {(role: string, right: string, names: string[]) => string[]} */
const rights = (role, right, names) => names.map((name) => `${role} may ${right} public.${name}`);
const intended = [
  ...rights("anon", "execute", forGuests),
  ...rights("authenticated", "execute", [...forGuests, ...forPlayers, ...forModerators]),
  ...rights("anon", "select", readByGuests),
  ...rights("authenticated", "select", [...readByGuests, ...readByPlayers]),
].sort();

// Everything that the API's roles can do, and every missing guard, in whatever schema.
const walk = String.raw`
  with roles (role) as (values ('anon'), ('authenticated')),
  schemas as (
    select oid, nspname from pg_namespace
    where nspname !~ '^pg_' and nspname not in ('information_schema', 'auth', 'supabase_migrations', 'local_backend')),
  relations as (
    select c.*, nspname || '.' || relname as name from pg_class c join schemas s on s.oid = relnamespace),
  functions as (
    select p.*, nspname || '.' || proname as name from pg_proc p join schemas s on s.oid = pronamespace)
  select name || ' lacks row level security' as fact from relations where relkind in ('r', 'p') and not relrowsecurity
  union all
  select name || ' reads as its owner' from relations
  where relkind in ('v', 'm') and ('security_invoker=true' = any (reloptions)) is not true
  union all
  select name || ' has a policy for writing' from relations r join pg_policy on polrelid = r.oid where polcmd <> 'r'
  union all
  select name || ' has no empty search_path' from functions where ('search_path=""' = any (proconfig)) is not true
  union all
  select format('%s may execute %s', role, name) from functions, roles
  where has_function_privilege(role, functions.oid, 'execute')
  union all
  select format('%s may %s %s', role, privilege, name)
  from relations, roles, unnest('{select, insert, update, references, delete, truncate, trigger}'::text[]) privilege
  where case when relkind not in ('r', 'p', 'v', 'm', 'f') then false
    when privilege in ('delete', 'truncate', 'trigger') then has_table_privilege(role, relations.oid, privilege)
    else has_any_column_privilege(role, relations.oid, privilege) end
  union all
  select format('%s may use %s', role, name) from relations, roles
  where case when relkind = 'S' then has_sequence_privilege(role, relations.oid, 'usage, select, update') end
  union all
  select format('%s may use the schema %s', role, nspname) from schemas, roles
  where has_schema_privilege(role, schemas.oid, case nspname when 'public' then 'create' else 'create, usage' end)`;

test("catalogue", (t) =>
  withCommunity(async ({ sql }) => {
    const facts = async () => (await sql.unsafe(walk)).map((row) => row.fact).sort();

    await t.test("only what is meant to be open is open", async () => {
      assert.deepEqual(await facts(), intended);
    });

    await t.test("the reference has every function, with its arguments and whether guests may call it", async () => {
      const reference = ["server-api", "moderation"]
        .map((page) => fs.readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8"))
        .join("");
      const documented = [...reference.matchAll(/^\| `(\w+)\((.*?)\)`( \*guest\*)?/gm)].map(
        ([, name, args, guest]) => `${name}(${args})${guest ?? ""}`,
      );
      const actual = await sql`
        select proname || '(' || regexp_replace(regexp_replace(pg_get_function_arguments(oid),
            '(::| )(text|integer|jsonb|uuid|bigint)', '', 'g'), 'DEFAULT', '=', 'g') || ')'
          || case when has_function_privilege('anon', oid, 'execute') then ' *guest*' else '' end as line
        from pg_proc where pronamespace = 'public'::regnamespace`;
      assert.deepEqual(documented.sort(), actual.map((row) => row.line.replaceAll("NULL", "null")).sort());
    });

    await t.test("the walk notices what a careless migration leaves open", async () => {
      await sql.unsafe(`
        create table public.notes (body text);
        grant update (body) on public.notes to authenticated;
        create view public.emails as select email from auth.users;
        create function public.peek() returns int language sql security definer return 1`);
      assert.deepEqual(
        (await facts()).filter((fact) => !intended.includes(fact)),
        [
          "anon may execute public.peek",
          "authenticated may execute public.peek",
          "authenticated may update public.notes",
          "public.emails reads as its owner",
          "public.notes lacks row level security",
          "public.peek has no empty search_path",
        ],
      );
    });
  }));
