// Registering, confirming and deleting, with the calls that any version of the app makes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Caller, withCommunity } from "./community.mjs";

const [first, second] = ["the first password", "the second password"];
const codes = new Map();
/** @type {import("../../packaging/supabase/local/backend.mjs").Settings} */
const released = { confirm: true, onMail: ({ to, code }) => codes.set(to, code), lastMigration: "20261230000200" };

test("accounts", (t) =>
  withCommunity(async ({ backend, sql, guest }) => {
    /** @type {(name: string, body: object) => Promise<any>} */
    const auth = async (name, body) => (await guest.send("POST", `/auth/v1/${name}`, body)).body;
    const as = (/** @type {any} */ session) => new Caller(backend, { token: session.access_token });
    const refresh = (/** @type {any} */ { refresh_token }) => auth("token?grant_type=refresh_token", { refresh_token });

    let count = 0;
    function address() {
      const email = `address${++count}@example.com`;
      const logIn = (/** @type {string} */ password) => auth("token?grant_type=password", { email, password });
      return {
        email,
        logIn,
        signUp: (/** @type {string} */ password) => auth("signup", { email, password }),
        verify: (type = "signup") => auth("verify", { email, type, token: codes.get(email) }),
        opens: async (/** @type {string} */ password) => "access_token" in (await logIn(password)),
      };
    }
    async function confirmed() {
      const account = address();
      await account.signUp(first);
      return { ...account, session: await account.verify() };
    }

    await t.test("the migration covers an address that was registered twice before it, and no other", async () => {
      const [once, twice, earlier] = [address(), address(), await confirmed()];
      await twice.signUp(first);
      await sql`update auth.users set created_at = created_at - interval '1 minute'`;
      await twice.signUp(second);
      await once.signUp(first);
      await backend.restartApi({ lastMigration: "" });
      await once.verify();
      await twice.verify();
      assert.deepEqual([await once.opens(first), await twice.opens(first)], [true, false]);
      assert.ok(await earlier.opens(first));
      await as(earlier.session).call("my_profile");
    });

    await t.test("one sign-up and its code keep the password", async () => {
      const account = address();
      await account.signUp(first);
      assert.equal((await account.logIn(second)).error_code, "invalid_credentials");
      assert.equal((await account.logIn(first)).error_code, "email_not_confirmed");
      await account.verify();
      assert.ok(await account.opens(first));
    });

    await t.test("the code of a second sign-up ends the first password at once", async () => {
      const account = address();
      await account.signUp(first);
      await account.signUp(second);
      const owner = as(await account.verify());
      assert.equal(await account.opens(first), false);
      await owner.call("my_profile");
      await owner.send("PUT", "/auth/v1/user", { password: second });
      assert.deepEqual([await account.opens(first), await account.opens(second)], [false, true]);
    });

    await t.test("so does a code to reset the password of an unconfirmed address", async () => {
      const account = address();
      await account.signUp(first);
      await auth("recover", { email: account.email });
      await as(await account.verify("recovery")).call("my_profile");
      assert.equal(await account.opens(first), false);
    });

    await t.test("no session from before the code survives it", async () => {
      const account = await confirmed();
      await sql`update auth.users set email_confirmed_at = null where email = ${account.email}`;
      await account.signUp(second);
      await as(await account.verify()).call("my_profile");
      await as(account.session).refused("session_not_found", "update_profile", { username: "Intruder" });
      assert.equal((await refresh(account.session)).access_token, undefined);
    });

    await t.test("nobody can end the password of a confirmed address", async () => {
      const account = await confirmed();
      assert.deepEqual((await account.signUp(second)).identities, []);
      await auth("resend", { type: "signup", email: account.email });
      await auth("recover", { email: account.email });
      assert.deepEqual([await account.opens(first), await account.opens(second)], [true, false]);
    });

    await t.test("a new password or a logout stops an access token that has not expired", async () => {
      const account = await confirmed();
      const laptop = as(await account.logIn(first));
      await laptop.send("PUT", "/auth/v1/user", { password: second });
      await as(account.session).refused("session_not_found", "delete_account");
      await laptop.call("my_profile");
      await laptop.send("POST", "/auth/v1/logout?scope=local");
      await laptop.refused("session_not_found", "my_profile");
    });

    await t.test("deleting takes a sign-in of the last five minutes, and a refresh is none", async () => {
      const account = await confirmed();
      await sql`update auth.mfa_amr_claims set updated_at = updated_at - interval '301 seconds'`;
      const refreshed = as(await refresh(account.session));
      await refreshed.refused("sign_in_too_old", "delete_account");
      const fresh = as(await account.logIn(first));
      await refreshed.refused("sign_in_too_old", "delete_account");
      assert.deepEqual(await fresh.call("delete_account"), { deleted: true });
      assert.equal(await account.opens(first), false);
    });
  }, released));
