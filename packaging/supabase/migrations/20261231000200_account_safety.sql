-- An account belongs to whoever reads its mail, a session that has ended can change nothing, and deleting an account
-- takes a fresh sign-in.

-- When an unconfirmed address is registered again, Auth mails a new code but keeps the first password, which may be a
-- stranger's. Asking for the code again leaves the same trace, so both count.
create table private.repeated_sign_ups (
  user_id uuid primary key references public.users on delete cascade
);
alter table private.repeated_sign_ups enable row level security;

create function private.note_repeated_sign_up() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.repeated_sign_ups values (new.id) on conflict do nothing;
  return null;
end $$;

create trigger levelcrafter_repeated_sign_up after update of confirmation_sent_at on auth.users for each row
  when (old.email_confirmed_at is null and new.confirmation_sent_at > old.confirmation_sent_at)
  execute function private.note_repeated_sign_up();

-- The first code is mailed within moments of the sign-up, and Auth leaves a minute before the next.
insert into private.repeated_sign_ups
  select id from auth.users
  where email_confirmed_at is null and confirmation_sent_at > created_at + interval '30 seconds';

-- This is part of the update that accepts the code, so a stranger's password never opens a confirmed account, whatever
-- becomes of the app that then sets the right one. A code to reset the password confirms an address too.
create function private.drop_unproven_password() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from private.repeated_sign_ups where user_id = new.id;
  if found or old.recovery_sent_at is not null or old.last_sign_in_at is not null then
    -- What Auth stores for an account without a password.
    new.encrypted_password := '';
    delete from auth.sessions where user_id = new.id;
  end if;
  return new;
end $$;

create trigger levelcrafter_confirmation before update of email_confirmed_at on auth.users for each row
  when (old.email_confirmed_at is null and new.email_confirmed_at is not null)
  execute function private.drop_unproven_password();

-- PostgREST takes an access token until it expires, even after a logout or a new password has ended its session.
create or replace function private.writer(even_banned boolean default false) returns uuid
language plpgsql set search_path = '' as $$
declare
  is_banned constant boolean := (select banned from public.users where id = auth.uid());
  session constant uuid := auth.jwt() ->> 'session_id';
begin
  if is_banned is null then
    perform private.refuse('no_account', 'This account no longer exists.');
  elsif session is not null and not exists (select from auth.sessions where id = session) then
    perform private.refuse('session_not_found', 'This sign-in has ended.');
  elsif is_banned and not even_banned then
    perform private.refuse('banned', 'This account has been banned.');
  end if;
  return auth.uid();
end $$;

-- `amr` says when the password or a mailed code was given. Refreshing a token renews `iat`, and leaves that as it is.
create function private.has_just_signed_in() returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from jsonb_array_elements(auth.jwt() -> 'amr') proof
    where proof ->> 'method' in ('password', 'otp')
      and to_timestamp((proof ->> 'timestamp')::bigint) > now() - interval '5 minutes')
$$;

create or replace function public.delete_account() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  caller uuid;
begin
  perform private.lock_caller();
  caller := private.writer(even_banned => true);
  if not private.has_just_signed_in() then
    perform private.refuse('sign_in_too_old', 'To delete your account, log out, log in, and do it within 5 minutes.');
  end if;
  delete from auth.users where id = caller;
  return '{"deleted": true}';
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;
