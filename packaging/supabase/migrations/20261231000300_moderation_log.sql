-- Moderators, the log, and the one function that carries out an action, for a moderator or for the operator.

create table private.moderators (
  user_id uuid primary key references public.users on delete cascade,
  named_at timestamptz not null default now()
);

-- It holds ids and no words, so an entry outlives what it is about and keeps nothing of a deleted account.
create table private.moderation_log (
  id bigint generated always as identity primary key,
  created_at timestamptz not null default clock_timestamp(),
  action text not null,
  by_operator boolean not null,
  moderator_id uuid references public.users on delete set null,
  -- Who was banned or named, or who wrote the level or the comment.
  player_id uuid references public.users on delete set null,
  level_id text collate "C",
  comment_id bigint,
  -- The reports that it closed or reopened, and the revisions that it put into Featured or took out.
  reports bigint[] not null default '{}',
  revisions int[] not null default '{}',
  undoes bigint unique references private.moderation_log
);
create index on private.moderation_log (moderator_id);
create index on private.moderation_log (player_id);
create index on private.moderation_log (level_id);
create index on private.moderation_log (comment_id);
create index on private.moderation_log using gin (reports);

alter table private.moderators enable row level security;
alter table private.moderation_log enable row level security;

-- What was done before there was a log, so that a moderator can find it and undo it.
insert into private.moderation_log (action, by_operator, player_id, level_id, comment_id, revisions)
select 'ban', true, id, null, null::bigint, '{}'::int[] from public.users where banned
union all
select 'hide_level', true, author_id, id, null, '{}' from public.levels where hidden
union all
select 'hide_comment', true, user_id, level_id, id, '{}' from public.comments where hidden
union all
select 'feature', true, l.author_id, l.id, null, array_agg(f.revision)
from private.featured f join public.levels l on l.id = f.level_id where not l.built_in group by l.id;

create function private.opposite_action(action text) returns text
language sql immutable set search_path = ''
return (
  select case action when one then other else one end
  from (values ('dismiss', 'reopen'), ('hide_level', 'show_level'), ('hide_comment', 'show_comment'), ('ban', 'unban'),
               ('feature', 'unfeature'), ('add_moderator', 'remove_moderator')) pairs (one, other)
  where action in (one, other));

-- Changes the level, the comment or the player, and says whether that made a difference.
create function private.change_subject(entry private.moderation_log) returns boolean
language plpgsql set search_path = '' as $$
declare
  turns_on constant boolean := entry.action in ('hide_level', 'hide_comment', 'ban');
begin
  case entry.action
    when 'hide_level', 'show_level' then
      update public.levels set hidden = turns_on where id = entry.level_id and hidden <> turns_on;
    when 'hide_comment', 'show_comment' then
      update public.comments set hidden = turns_on where id = entry.comment_id and hidden <> turns_on;
    when 'ban', 'unban' then
      update public.users set banned = turns_on where id = entry.player_id and banned <> turns_on;
    when 'add_moderator' then
      insert into private.moderators (user_id) values (entry.player_id) on conflict do nothing;
    when 'remove_moderator' then
      delete from private.moderators where user_id = entry.player_id;
    else
      return false;
  end case;
  return found;
end $$;

-- Gives the revisions that it changed. Unfeaturing with none named takes out all.
create function private.change_featured(entry private.moderation_log) returns int[]
language plpgsql set search_path = '' as $$
declare
  changed int[];
begin
  if entry.action = 'feature' then
    with added as (
      insert into private.featured select entry.level_id, unnest(entry.revisions) on conflict do nothing
      returning revision)
    select array_agg(revision) into changed from added;
  elsif entry.action = 'unfeature' then
    with removed as (
      delete from private.featured
      where level_id = entry.level_id and (entry.revisions = '{}' or revision = any (entry.revisions))
      returning revision)
    select array_agg(revision) into changed from removed;
  end if;
  if changed is not null then
    perform private.retotal_winners(entry.level_id);
  end if;
  return coalesce(changed, '{}');
end $$;

-- Gives the reports that it closed or reopened.
create function private.change_reports(entry private.moderation_log) returns bigint[]
language plpgsql set search_path = '' as $$
declare
  changed bigint[];
begin
  if entry.action in ('dismiss', 'hide_level', 'hide_comment', 'ban') then
    with closed as (
      update private.reports set closed_at = now()
      where closed_at is null and case entry.action
        when 'dismiss' then id = any (entry.reports)
        when 'hide_level' then level_id = entry.level_id and comment_id is null
        when 'hide_comment' then comment_id = entry.comment_id
        else accused_id = entry.player_id end
      returning id)
    select array_agg(id) into changed from closed;
  else
    -- A player who has reported the same thing again keeps that one report.
    with reopened as (
      update private.reports r set closed_at = null
      where id = any (entry.reports) and closed_at is not null and not exists (
        select from private.reports newer
        where newer.closed_at is null and newer.reporter_id = r.reporter_id and newer.level_id = r.level_id
          and newer.comment_id is not distinct from r.comment_id)
      returning id)
    select array_agg(id) into changed from reopened;
  end if;
  return coalesce(changed, '{}');
end $$;

-- Carries out an action and logs it. A null moderator is the operator. Gives the entry, or null if nothing changed.
create function private.apply_action(
  action text, moderator uuid, level text default null, comment bigint default null, player uuid default null,
  reports bigint[] default '{}', revisions int[] default '{}', undoes bigint default null) returns bigint
language plpgsql set search_path = '' as $$
declare
  entry private.moderation_log;
  has_changed boolean;
begin
  -- Actions take turns, so the log's order is the order in which they took effect.
  perform private.lock_scores();
  entry.action := action;
  entry.comment_id := comment;
  entry.level_id := coalesce(level, (select level_id from public.comments where id = comment));
  entry.player_id := coalesce(player, (select user_id from public.comments where id = comment),
                              (select author_id from public.levels where id = level and comment is null));
  entry.reports := reports;
  entry.revisions := revisions;

  entry.revisions := private.change_featured(entry);
  has_changed := private.change_subject(entry) or entry.revisions <> '{}';
  entry.reports := private.change_reports(entry);
  if not has_changed then
    if entry.reports = '{}' then
      return null;
    end if;
    -- Hiding what is hidden already only closes its reports, and undoing that must not show it.
    entry.action := case when action in ('dismiss', 'hide_level', 'hide_comment', 'ban') then 'dismiss'
                         else 'reopen' end;
  end if;
  insert into private.moderation_log (action, by_operator, moderator_id, player_id, level_id, comment_id, reports,
                                      revisions, undoes)
  values (entry.action, moderator is null, moderator, entry.player_id, entry.level_id, entry.comment_id, entry.reports,
          entry.revisions, undoes)
  returning id into entry.id;
  return entry.id;
end $$;

-- The operator's tools keep their names, arguments and errors.

create or replace function moderation.dismiss_report(report bigint) returns void
language plpgsql set search_path = '' as $$
declare
  reported private.reports;
begin
  perform private.lock_scores();
  select * into reported from private.reports where id = report and closed_at is null;
  if not found then
    raise 'There is no open report %.', report;
  end if;
  perform private.apply_action('dismiss', null, reported.level_id, reported.comment_id, reported.accused_id,
                               reports => array[report]);
end $$;

create or replace function moderation.hide_level(level text, hide boolean default true) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (select from public.levels where id = level and revision is not null) then
    raise 'There is no published level %.', level;
  end if;
  perform private.apply_action(case when hide then 'hide_level' else 'show_level' end, null, level);
end $$;

create or replace function moderation.hide_comment(comment bigint, hide boolean default true) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (select from public.comments where id = comment) then
    raise 'There is no comment %.', comment;
  end if;
  perform private.apply_action(case when hide then 'hide_comment' else 'show_comment' end, null, comment => comment);
end $$;

create function private.player_called(name text) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  player constant uuid := (select id from public.users where username_key = private.folded(name));
begin
  if player is null then
    raise 'There is no player called %.', name;
  end if;
  return player;
end $$;

create or replace function moderation.ban_player(name text, ban boolean default true) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.apply_action(case when ban then 'ban' else 'unban' end, null, player => private.player_called(name));
end $$;

create function moderation.make_moderator(name text, make boolean default true) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.apply_action(case when make then 'add_moderator' else 'remove_moderator' end, null,
                               player => private.player_called(name));
end $$;

create function private.can_feature(level public.levels) returns boolean
language sql immutable set search_path = ''
return (level).mode = 'puzzle';

-- Features the level's current revision. Passing false takes out all its revisions.
create or replace function moderation.feature_level(level text, feature boolean default true) returns void
language plpgsql set search_path = '' as $$
declare
  target public.levels;
  entry bigint;
begin
  perform private.lock_scores();
  select * into target from public.levels l
    where id = level and revision is not null and (private.can_feature(l) or not feature);
  if not found then
    raise 'There is no published puzzle %.', level;
  elsif not feature then
    perform private.apply_action('unfeature', null, level);
    return;
  end if;
  entry := private.apply_action('feature', null, level, revisions => array[target.revision]);
  -- Migrations feature each built-in puzzle that they add, which is nobody's decision.
  delete from private.moderation_log where id = entry and target.built_in
    and not exists (select from private.moderation_log where level_id = level and action = 'unfeature');
end $$;

create view moderation.moderators with (security_invoker = true) as
select u.username, account.email, m.named_at, u.banned
from private.moderators m join public.users u on u.id = m.user_id join auth.users account on account.id = u.id
order by m.named_at;

create view moderation.log with (security_invoker = true) as
select e.id as entry, e.created_at, e.action, e.by_operator, moderator.username as moderator,
  player.username as player, e.level_id, e.comment_id, e.reports, e.undoes
from private.moderation_log e
left join public.users moderator on moderator.id = e.moderator_id
left join public.users player on player.id = e.player_id
order by e.id desc;
