// Applies the migrations that a database lacks, each in one transaction, as `supabase db push` does.
import fs from "node:fs";

const folder = new URL("../migrations/", import.meta.url);

// As on a hosted project, the migrations run as a role that is no superuser and does not own Auth's tables.
const setUp = `
  do $$ begin
    if to_regrole('project_owner') is null then
      create role project_owner nologin bypassrls;
      grant create on database postgres to project_owner;
      grant usage, create on schema public to project_owner;
      grant usage on schema auth to project_owner;
      grant select, delete, references, trigger on auth.users to project_owner;
      create schema local_backend authorization project_owner;
      set local role project_owner;
      create table local_backend.migrations (version text primary key);
      -- Older projects grant everything by default, so a migration that forgets to revoke is as open here as there.
      alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
      alter default privileges in schema public grant all on functions to anon, authenticated, service_role;
      alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;
    end if;
  end $$`;

/**
 * @param {import("postgres").Sql} sql
 * @param {string} last The version to stop at, for the server of an earlier release. Empty for all.
 */
export async function migrate(sql, last) {
  await sql.unsafe(setUp);
  await sql`grant select, delete on auth.sessions to project_owner`;
  const applied = (await sql`select version from local_backend.migrations`).map((row) => row.version);
  for (const file of fs.readdirSync(folder).sort()) {
    const version = file.match(/^(\d+)_.*\.sql$/)?.[1];
    if (!version || applied.includes(version) || (last && version > last)) continue;
    try {
      await sql.begin(async (transaction) => {
        await transaction`set local role project_owner`;
        await transaction.unsafe(fs.readFileSync(new URL(file, folder), "utf8"));
        await transaction`insert into local_backend.migrations values (${version})`;
      });
    } catch (cause) {
      throw new Error(`The migration ${file} failed: ${cause}`, { cause });
    }
  }
}
