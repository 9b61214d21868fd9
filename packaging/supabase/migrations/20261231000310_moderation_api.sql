-- What a moderator calls from the app. Every function begins with private.moderator().

-- The calls of `moderate` that were carried out, so that a repeat gets the first answer.
create table private.moderation_requests (
  user_id uuid not null references public.users on delete cascade,
  id uuid not null,
  -- Null if the call changed nothing.
  entry_id bigint references private.moderation_log on delete cascade,
  primary key (user_id, id)
);
create index on private.moderation_requests (entry_id);
create index on private.reports (level_id, comment_id) where closed_at is null;
alter table private.moderation_requests enable row level security;

create function private.is_moderator(player uuid) returns boolean
language sql stable set search_path = ''
return exists (select from private.moderators where user_id = player);

-- The caller, who must be a moderator in good standing.
create function private.moderator() returns uuid
language plpgsql set search_path = '' as $$
begin
  if not private.is_moderator(private.writer()) then
    perform private.refuse('not_moderator', 'Only a moderator can do this.');
  end if;
  return auth.uid();
end $$;

-- Never a draft, nor the board that is left of a deleted account's level. An unpublished level only once it has been
-- reported or acted on, so that unpublishing does not put it out of reach.
create function private.is_moderated(level public.levels) returns boolean
language sql stable set search_path = ''
return (level).revision is not null and ((level).built_in or (level).author_id is not null) and (
  (level).visibility <> 'private' or exists (select from private.reports where level_id = (level).id)
  or exists (select from private.moderation_log where level_id = (level).id));

create function private.moderated_level(level_id text) returns public.levels
language plpgsql set search_path = '' as $$
declare
  level public.levels;
begin
  select * into level from public.levels l where id = level_id and private.is_moderated(l);
  if not found then
    perform private.refuse('level_not_found', 'There is no such level, or it is no longer published.');
  end if;
  return level;
end $$;

-- What a group of reports or an entry of the log is about, as it is now.
create function private.subject(level text, comment bigint, player uuid, report_ids bigint[]) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'level', (select private.card(l) || jsonb_build_object('canFeature', private.can_feature(l))
              from public.levels l where id = level and private.is_moderated(l)),
    'comment', (select jsonb_build_object('id', comment, 'body', c.body, 'hidden', c.hidden is true)
                from (select) one left join public.comments c on c.id = comment where comment is not null),
    'player', (select private.player(id) || jsonb_build_object('banned', banned, 'moderator', private.is_moderator(id))
               from public.users where id = player),
    'reportCount', (select count(*) from private.reports where id = any (report_ids)),
    'reports', array(
      select jsonb_build_object('id', id, 'reporter', private.player(reporter_id), 'reason', reason, 'quoted', quoted,
                                'createdAt', created_at)
      from private.reports where id = any (report_ids) order by id desc limit 20));
end $$;

-- 'possible', or why a moderator cannot undo the entry.
create function private.undo_state(entry private.moderation_log) returns text
language plpgsql stable set search_path = '' as $$
declare
  pair constant text[] := array[entry.action, private.opposite_action(entry.action)];
  is_there boolean;
  is_superseded boolean;
begin
  if exists (select from private.moderation_log where undoes = entry.id) then
    return 'undone';
  elsif 'add_moderator' = any (pair) or 'ban' = any (pair) and private.is_moderator(entry.player_id) then
    return 'operator_only';
  elsif 'dismiss' = any (pair) then
    is_there := exists (select from private.reports where id = any (entry.reports));
    is_superseded := exists (select from private.moderation_log where id > entry.id and reports && entry.reports);
  elsif 'ban' = any (pair) then
    is_there := entry.player_id is not null;
    is_superseded := exists (
      select from private.moderation_log where id > entry.id and action = any (pair) and player_id = entry.player_id);
  elsif 'hide_comment' = any (pair) then
    is_there := exists (select from public.comments where id = entry.comment_id);
    is_superseded := exists (
      select from private.moderation_log where id > entry.id and action = any (pair) and comment_id = entry.comment_id);
  else
    is_there := exists (select from public.levels where id = entry.level_id);
    is_superseded := exists (
      select from private.moderation_log where id > entry.id and action = any (pair) and level_id = entry.level_id
        and (entry.revisions = '{}' or revisions && entry.revisions));
  end if;
  return case when not is_there then 'gone' when is_superseded then 'superseded' else 'possible' end;
end $$;

create function private.log_entry(entry private.moderation_log) returns jsonb
language sql stable set search_path = ''
return private.subject((entry).level_id, (entry).comment_id, (entry).player_id, (entry).reports) || jsonb_build_object(
  'id', (entry).id, 'action', (entry).action, 'createdAt', (entry).created_at, 'byOperator', (entry).by_operator,
  'moderator', private.player((entry).moderator_id), 'undoes', (entry).undoes, 'undo', private.undo_state(entry));

create function public.moderation_summary() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.moderator();
  return jsonb_build_object('open', (
    select count(*) from (select distinct level_id, comment_id from private.reports where closed_at is null) reported));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

-- A group's place is that of its first report, so that more reports on it shift no page.
create function public.moderation_reports(p_limit int default 50, p_cursor text default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  below bigint[];
begin
  perform private.moderator();
  below := private.page_start(p_limit, p_cursor);
  return (
    select private.page(
      array_agg(private.subject(level_id, comment_id, accused, ids) || jsonb_build_object('id', place)
                order by place desc),
      array_agg(place::text order by place desc), p_limit)
    from (select level_id, comment_id, (array_agg(accused_id))[1] as accused, array_agg(id) as ids, min(id) as place
          from private.reports where closed_at is null group by level_id, comment_id having min(id) < below[1]
          order by place desc limit p_limit + 1) page);
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

create function public.moderation_log(p_search text default null, p_limit int default 50, p_cursor text default null)
returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  below bigint[];
  wanted text;
begin
  perform private.moderator();
  below := private.page_start(p_limit, p_cursor);
  if char_length(p_search) > 200 then
    perform private.refuse('bad_argument', 'A search has at most 200 characters.');
  end if;
  wanted := nullif(private.folded(btrim(p_search)), '');
  return (
    select private.page(array_agg(private.log_entry(e) order by id desc), array_agg(id::text order by id desc), p_limit)
    from (
      select e, e.id from private.moderation_log e
      where e.id < below[1] and (
        wanted is null
        or exists (select from public.levels l where l.id = e.level_id and strpos(l.name_key, wanted) > 0)
        or exists (select from public.users u
                   where u.id in (e.player_id, e.moderator_id) and strpos(u.username_key, wanted) > 0))
      order by e.id desc limit p_limit + 1) page);
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

create function public.moderation_level(p_level_id text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  level public.levels;
begin
  perform private.moderator();
  level := private.moderated_level(p_level_id);
  return jsonb_set(private.subject(level.id, null, level.author_id, '{}'), '{level, level}', level.metadata);
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

-- The actions below give their entry of the log, or null if there was nothing left to do.

-- Reports that came after the one named stay open, since the moderator has not seen them.
create function private.dismiss_up_to(moderator uuid, report bigint) returns bigint
language sql set search_path = ''
return (
  select private.apply_action('dismiss', moderator, seen.level_id, seen.comment_id, seen.accused_id, reports => array(
    select r.id from private.reports r
    where r.level_id = seen.level_id and r.comment_id is not distinct from seen.comment_id and r.id <= seen.id
      and r.closed_at is null))
  from private.reports seen where seen.id = report);

create function private.act_on_level(moderator uuid, action text, level_id text, seen_revision int) returns bigint
language plpgsql set search_path = '' as $$
declare
  level constant public.levels := private.moderated_level(level_id);
begin
  if action <> 'feature' then
    return private.apply_action(action, moderator, level.id);
  elsif not private.can_feature(level) then
    perform private.refuse('cannot_feature', 'Only a puzzle can be featured.');
  elsif seen_revision is null then
    perform private.refuse('bad_argument', 'Featuring needs the revision that was seen.');
  elsif seen_revision <> level.revision then
    perform private.refuse('level_changed', 'Its author has changed this level. Look at it again first.');
  end if;
  return private.apply_action(action, moderator, level.id, revisions => array[level.revision]);
end $$;

create function private.refuse_about_moderator() returns void
language sql set search_path = ''
return private.refuse('operator_only', 'Only the operator can name, remove, ban or unban a moderator.');

create function private.undo_action(moderator uuid, entry_id bigint) returns bigint
language plpgsql set search_path = '' as $$
declare
  entry private.moderation_log;
begin
  select * into entry from private.moderation_log where id = entry_id;
  if not found then
    perform private.refuse('entry_not_found', 'The log has no such entry.');
  end if;
  case private.undo_state(entry)
    when 'undone' then
      return null;
    when 'operator_only' then
      perform private.refuse_about_moderator();
    when 'gone' then
      perform private.refuse('gone', 'What this was about has been deleted.');
    when 'superseded' then
      perform private.refuse('superseded', 'A later action has changed this. Undo that one instead.');
    else
      return private.apply_action(private.opposite_action(entry.action), moderator, entry.level_id, entry.comment_id,
                                  entry.player_id, entry.reports, entry.revisions, undoes => entry.id);
  end case;
end $$;

create function private.act_as_moderator(moderator uuid, action text, target text, seen_revision int) returns bigint
language plpgsql set search_path = '' as $$
declare
  number constant bigint := case when target ~ '^[0-9]{1,18}$' then target end;
  player constant uuid := case when target ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then target end;
begin
  if action in ('hide_level', 'show_level', 'feature', 'unfeature') then
    return private.act_on_level(moderator, action, target, seen_revision);
  elsif action = 'dismiss' and number is not null then
    return private.dismiss_up_to(moderator, number);
  elsif action = 'undo' and number is not null then
    return private.undo_action(moderator, number);
  elsif action in ('hide_comment', 'show_comment') and number is not null then
    if not exists (select from public.comments c join public.levels l on l.id = c.level_id
                   where c.id = number and private.is_moderated(l)) then
      perform private.refuse('comment_not_found', 'There is no such comment.');
    end if;
    return private.apply_action(action, moderator, comment => number);
  elsif action in ('ban', 'unban') and player is not null then
    if private.player(player) is null then
      perform private.refuse('player_not_found', 'There is no such player.');
    elsif private.is_moderator(player) then
      perform private.refuse_about_moderator();
    end if;
    return private.apply_action(action, moderator, player => player);
  end if;
  perform private.refuse('bad_argument', 'That is not an action, or not the kind of id that it takes.');
end $$;

create function public.moderate(p_request_id uuid, p_action text, p_target text, p_revision int default null)
returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  caller uuid;
  entry bigint;
begin
  perform private.lock_caller();
  -- Before the lock, so that nobody else can hold up the scores, and after it, since the role can end meanwhile.
  perform private.moderator();
  perform private.lock_scores();
  caller := private.moderator();
  if p_request_id is null then
    perform private.refuse('bad_argument', 'A request needs an id.');
  end if;
  select entry_id into entry from private.moderation_requests where user_id = caller and id = p_request_id;
  if not found then
    perform private.count_call('changes');
    begin
      entry := private.act_as_moderator(caller, p_action, p_target, p_revision);
    exception when sqlstate 'LC000' then
      return private.refusal(sqlerrm);
    end;
    insert into private.moderation_requests values (caller, p_request_id, entry);
  end if;
  return jsonb_build_object('entry', (select private.log_entry(e) from private.moderation_log e where id = entry));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

grant execute on function public.moderation_summary, public.moderation_reports, public.moderation_log,
  public.moderation_level, public.moderate to authenticated;
