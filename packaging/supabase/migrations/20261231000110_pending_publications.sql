-- A publication that SQL cannot play gets its id and revision at once, and is listed when its proof has been played.
--
-- Whatever changes a level's row in private.checks takes private.lock_scores first, as the recording of verdicts does.

-- The number of this board among the level's revisions, which gain it if it is new. The hash leaves out the rules
-- number, since a file need not give it.
drop function private.revision_for;
create function private.revision_for(level text, new_board jsonb, is_proved boolean) returns int
language plpgsql set search_path = '' as $$
declare
  new_hash constant text := encode(sha256(convert_to((new_board || '{"rules": 1}')::text, 'UTF8')), 'hex');
begin
  insert into public.level_revisions (level_id, revision, board, hash, proved)
  select level, coalesce(max(revision), 0) + 1, new_board, new_hash, is_proved
  from public.level_revisions where level_id = level
  on conflict (level_id, hash) do update set board = excluded.board, proved = excluded.proved
    where not level_revisions.proved;
  return (select revision from public.level_revisions where level_id = level and hash = new_hash);
end $$;

-- Built-in levels are trusted, and listed at once.
create or replace function private.seed_level(level_id text, given jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  level constant jsonb := private.checked_level(given);
  number int;
begin
  insert into public.levels (id, built_in, metadata) values (level_id, true, level) on conflict (id) do nothing;
  number := private.revision_for(level_id, private.board_of(level), is_proved => true);
  update public.levels set metadata = level, revision = number, visibility = 'public' where id = level_id;
  if level ->> 'mode' = 'puzzle' then
    perform moderation.feature_level(level_id);
  end if;
end $$;

create function private.is_proved(level text, number int) returns boolean
language sql stable set search_path = ''
return exists (select from public.level_revisions where level_id = level and revision = number and proved);

-- Makes a proved revision the level's present one.
create function private.list_revision(level text, number int, new_metadata jsonb, new_visibility text) returns void
language sql set search_path = '' as $$
  update public.levels l
  set metadata = new_metadata || jsonb_build_object('rules', r.board -> 'rules'), revision = number,
    visibility = new_visibility, version = version + 1, updated_at = now()
  from public.level_revisions r where l.id = level and r.level_id = level and r.revision = number
$$;

-- Until the verdict, a listed level keeps its board and name. It can become less visible at once, but not more.
create function private.queue_publication(
  target text, number int, level jsonb, replay jsonb, wanted_visibility text) returns void
language plpgsql set search_path = '' as $$
begin
  update public.levels set metadata = level, revision = number, version = version + 1, updated_at = now()
    where id = target and not private.is_proved(id, revision);
  update public.levels set visibility = wanted_visibility
    where id = target and (visibility = 'public' or wanted_visibility = 'private');
  insert into private.checks (kind, user_id, level_id, revision, mode, rules, turn, proof, metadata, visibility)
  values ('publication', auth.uid(), target, number, level ->> 'mode',
          greatest((level -> 'rules')::int, (replay -> 'rules')::int), private.next_turn(auth.uid(), 'publication'),
          replay, level, wanted_visibility);
end $$;

create or replace function public.publish_level(
  p_level jsonb, p_replay jsonb, p_level_id text default null, p_visibility text default 'public') returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  caller uuid;
  target public.levels;
  level jsonb;
  board jsonb;
  replay jsonb;
  result private.run_result;
  number int;
begin
  perform private.count_call('publications');
  begin
    caller := private.writer();
    perform private.check_visibility(p_visibility);
    if p_level_id is not null then
      target := private.own_level(p_level_id, even_draft => true);
      if target.hidden then
        perform private.refuse('level_hidden', 'The operator has hidden this level.');
      end if;
    end if;
    level := private.checked_level(p_level);
    perform private.check_rules_known(level ->> 'mode', private.whole(p_level -> 'rules'), 'unsupported');
    board := private.board_of(level);
    replay := private.checked_replay(board, p_replay);
    result := private.play(board, replay);
    perform private.check_win(result);

    if p_level_id is null then
      insert into public.levels (author_id, metadata, version) values (caller, level, 0) returning * into target;
    elsif target.revision is null then
      -- A draft is new from the day that it is published.
      update public.levels set seq = default, created_at = now() where id = target.id;
    else
      -- This takes the place of an earlier publication. One from the upgrade is still played, for its board's scores.
      perform private.lock_scores();
      delete from private.checks where level_id = target.id and visibility is not null and not from_upgrade;
      update private.checks set metadata = null, visibility = null
        where level_id = target.id and visibility is not null;
    end if;
    number := private.revision_for(target.id, board, is_proved => result.outcome is not null);
    if private.is_proved(target.id, number) then
      perform private.list_revision(target.id, number, level, p_visibility);
      return jsonb_build_object('id', target.id, 'revision', number);
    end if;
    perform private.queue_publication(target.id, number, level, replay, p_visibility);
    return jsonb_build_object('id', target.id, 'revision', number, 'pending', true);
  exception when sqlstate 'LC000' then
    return private.refusal(sqlerrm);
  end;
end $$;

create or replace function public.set_level_visibility(p_level_id text, p_visibility text) returns jsonb
language plpgsql security definer set search_path = '' as $$
begin
  perform private.count_call('changes');
  begin
    perform private.writer();
    perform private.own_level(p_level_id);
    perform private.check_visibility(p_visibility);
    perform private.lock_scores();
    update public.levels set visibility = p_visibility where id = p_level_id and private.is_proved(id, revision);
    if not found and p_visibility <> 'private' and not exists (
      select from private.checks where level_id = p_level_id and visibility is not null and refusal is null) then
      perform private.refuse('not_proved', 'The server did not accept this level. Publish it again.');
    end if;
    update private.checks set visibility = p_visibility where level_id = p_level_id and visibility is not null;
    return jsonb_build_object('id', p_level_id, 'visibility', p_visibility);
  exception when sqlstate 'LC000' then
    return private.refusal(sqlerrm);
  end;
end $$;

-- How a row of the queue stands, for its sender.
create function private.check_state(queued private.checks) returns jsonb
language sql stable set search_path = ''
return case when (queued).refusal is null
  then jsonb_build_object('state', 'pending',
                          'needsNewerFunction', (queued).rules > private.newest_rules((queued).mode))
  else jsonb_build_object('state', 'refused', 'code', (queued).refusal -> 'refused',
                          'message', (queued).refusal -> 'message') end;

create or replace function private.card(level public.levels) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  latest private.checks;
begin
  if level.author_id = auth.uid() then
    select * into latest from private.checks where level_id = level.id and visibility is not null;
  end if;
  return jsonb_build_object(
    'id', level.id, 'name', level.name, 'description', level.description, 'mode', level.mode,
    'difficulty', level.difficulty, 'revision', level.revision,
    'visibility', coalesce(case when latest.refusal is null then latest.visibility end, level.visibility),
    'check', case when latest.id is not null
                  then private.check_state(latest) || jsonb_build_object('revision', latest.revision) end,
    'author', private.player(level.author_id), 'builtIn', level.built_in, 'hidden', level.hidden,
    'featured', exists (select from private.featured where level_id = level.id and revision = level.revision),
    'plays', level.plays, 'clears', level.clears, 'rating', private.mean_rating(level), 'ratings', level.ratings,
    'publishedAt', level.created_at, 'updatedAt', level.updated_at, 'level', private.listed_level(level));
end $$;

-- A revision that is not proved is its author's alone.
create or replace function private.board_json(level text, wanted int) returns jsonb
language plpgsql set search_path = '' as $$
declare
  found_board constant jsonb := (
    select board from public.level_revisions where level_id = level and revision = wanted
      and (proved or exists (select from public.levels where id = level and author_id = auth.uid())));
begin
  if found_board is null then
    perform private.refuse('revision_not_found', 'The level has no such revision.');
  end if;
  return found_board;
end $$;
