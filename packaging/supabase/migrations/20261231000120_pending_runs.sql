-- A run that SQL cannot play is stored as pending, and counts from its verdict on.

-- Counts a run that has been played. It is a new one, or with its `seq` the pending one.
create or replace function private.store_run(run public.play_sessions) returns void
language plpgsql set search_path = '' as $$
begin
  update public.levels set plays = plays + 1, clears = clears + (run.outcome = 'won')::int,
    players = players + (author_id is distinct from run.user_id and not exists (
      select from public.play_sessions
      where level_id = run.level_id and user_id = run.user_id and outcome not in ('pending', 'refused')))::int
    where id = run.level_id;
  if not found then
    perform private.visible_level(run.level_id);
  end if;
  if run.seq is null then
    perform private.insert_run(run);
  else
    -- Only a win keeps its replay, and not the result that one from before the queue claimed.
    update public.play_sessions
      set (outcome, score, ticks, death_x, death_y, answer)
          = (run.outcome, run.score, run.ticks, run.death_x, run.death_y, run.answer),
        replay = case when run.outcome <> 'won' then null when replay ? 'result' then replay - 'result' else replay end
      where id = run.id;
  end if;
end $$;

create function private.insert_run(run public.play_sessions) returns void
language plpgsql set search_path = '' as $$
begin
  insert into public.play_sessions (id, user_id, level_id, revision, outcome, score, ticks, death_x, death_y, replay,
                                    answer, created_at)
  values (run.id, run.user_id, run.level_id, run.revision, run.outcome, run.score, run.ticks, run.death_x, run.death_y,
          run.replay, run.answer, run.created_at)
  on conflict (id) do nothing;
  if not found then
    perform private.refuse('run_id_taken', 'Another run has that id.');
  end if;
end $$;

drop function private.store_win;
create function private.store_win(run public.play_sessions, result private.run_result, is_current boolean)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  best public.best_scores;
  is_best boolean;
begin
  select * into best from public.best_scores
    where user_id = run.user_id and level_id = run.level_id and revision = run.revision;
  -- Verdicts need not come in the order of the runs, and a tie goes to the earlier run.
  is_best := is_current
    and (not found or (-run.score, run.ticks, run.created_at) < (-best.score, best.ticks, best.achieved_at));
  if is_best then
    perform private.lock_scores();
  end if;
  run.outcome := 'won';
  run.answer := jsonb_build_object('score', run.score, 'moves', result.moves, 'coins', result.coins,
    'seconds', result.seconds, 'bestScore', case when is_best then run.score else best.score end);
  perform private.store_run(run);
  if is_best then
    insert into public.best_scores
    values (run.user_id, run.level_id, run.revision, run.id, run.score, run.ticks, run.created_at)
    on conflict (user_id, level_id, revision) do update
      set run_id = excluded.run_id, score = excluded.score, ticks = excluded.ticks, achieved_at = excluded.achieved_at;
  end if;
  return run.answer;
end $$;

-- The one way by which a run comes to count, whether SQL or the function has played it.
create function private.store_result(
  run public.play_sessions, result private.run_result, as_win boolean, is_current boolean) returns jsonb
language plpgsql set search_path = '' as $$
begin
  run.score := result.score;
  run.ticks := result.elapsed;
  if as_win then
    perform private.check_win(result);
    return private.store_win(run, result, is_current);
  elsif result.outcome = 'won' then
    perform private.refuse('is_a_win', 'That replay wins. Record it as a completed run.');
  end if;
  return private.store_attempt(run, result);
end $$;

-- It has the keys and types of the final answer, which apps from before the queue look for.
create function private.pending_answer(as_win boolean, best_score int) returns jsonb
language sql immutable set search_path = ''
return '{"pending": true}' || case when as_win
  then jsonb_build_object('score', 0, 'moves', null, 'coins', null, 'seconds', null, 'bestScore', best_score)
  else '{"outcome": "abandoned", "cell": null}' end;

create function private.queue_run(run public.play_sessions, board jsonb, as_win boolean, is_current boolean)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  kind constant text := case when as_win then 'win' else 'attempt' end;
begin
  run.outcome := 'pending';
  run.score := 0;
  run.ticks := 0;
  run.answer := private.pending_answer(as_win, (select score from public.best_scores
    where user_id = run.user_id and level_id = run.level_id and revision = run.revision));
  perform private.insert_run(run);
  insert into private.checks (kind, user_id, level_id, revision, mode, rules, turn, run_id, is_current)
  values (kind, run.user_id, run.level_id, run.revision, board ->> 'mode',
          greatest((board -> 'rules')::int, (run.replay -> 'rules')::int), private.next_turn(run.user_id, kind),
          run.id, is_current);
  return run.answer;
end $$;

-- People have downloaded the levels that the upgrade took off the lists. Their runs are taken meanwhile.
create function private.board_for_run(level text, wanted int) returns jsonb
language plpgsql set search_path = '' as $$
begin
  if exists (select from private.checks c join public.levels l on l.id = c.level_id
             join public.users author on author.id = l.author_id
             where c.level_id = level and c.visibility <> 'private' and c.revision = wanted and c.from_upgrade
               and c.refusal is null and not l.hidden and not author.banned) then
    return (select board from public.level_revisions where level_id = level and revision = wanted);
  end if;
  perform private.visible_level(level);
  return private.board_json(level, wanted);
end $$;

create or replace function private.record_run(run_id uuid, level text, played_revision int, given jsonb, as_win boolean)
returns jsonb
language plpgsql set search_path = '' as $$
declare
  run public.play_sessions;
  board jsonb;
  result private.run_result;
  is_current boolean;
begin
  perform private.lock_caller();
  select s.answer into run.answer from public.play_sessions s left join private.checks c on c.run_id = s.id
    where s.id = record_run.run_id and s.user_id = auth.uid() and coalesce(c.kind = 'win', s.outcome = 'won') = as_win;
  if found then
    return run.answer;
  end if;

  perform private.count_call(case when as_win then 'runs' else 'attempts' end);
  begin
    run.user_id := private.writer();
    if run_id is null then
      perform private.refuse('bad_argument', 'A run needs an id.');
    end if;
    board := private.board_for_run(level, played_revision);
    run.id := run_id;
    run.level_id := level;
    run.revision := played_revision;
    run.replay := private.checked_replay(board, given);
    result := private.play(board, run.replay);
    run.created_at := clock_timestamp();
    is_current := exists (select from public.levels where id = level and revision = played_revision) or exists (
      select from private.checks where level_id = level and visibility is not null and revision = played_revision);
    if result.outcome is null then
      return private.queue_run(run, board, as_win, is_current);
    end if;
    return private.store_result(run, result, as_win, is_current);
  exception when sqlstate 'LC000' then
    return private.refusal(sqlerrm);
  end;
end $$;

create or replace function public.my_recent_plays(p_limit int default 50, p_cursor text default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  below bigint[];
begin
  below := private.page_start(p_limit, p_cursor);
  return (
    select private.page(
      array_agg(jsonb_build_object(
        'runId', s.id, 'levelId', l.id, 'name', case when private.is_visible(l) then l.name end, 'mode', l.mode,
        'revision', s.revision, 'outcome', s.outcome, 'score', s.score, 'ticks', s.ticks, 'at', s.created_at,
        'check', (select private.check_state(c) from private.checks c where c.run_id = s.id))
        order by s.seq desc),
      array_agg(s.seq::text order by s.seq desc), p_limit)
    from (select * from public.play_sessions where user_id = auth.uid() and seq < below[1]
          order by seq desc limit p_limit + 1) s
    join public.levels l on l.id = s.level_id);
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

-- How some of the caller's runs and levels stand, by their ids. An id that is not the caller's is left out.
create function public.my_checks(p_ids jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if jsonb_typeof(p_ids) is distinct from 'array' or p_ids -> 100 is not null then
    perform private.refuse('bad_argument', 'Give a list of at most 100 ids.');
  end if;
  return jsonb_build_object('checks', (
    select coalesce(jsonb_object_agg(asked, coalesce(mine.state, '{"state": "accepted"}')), '{}')
    from jsonb_array_elements_text(p_ids) asked
    cross join lateral (
      select (select private.check_state(c) from private.checks c where c.run_id = s.id) from public.play_sessions s
      where s.user_id = auth.uid()
        and s.id = case when asked ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' then asked::uuid end
      union all
      select (select private.check_state(c) from private.checks c where c.level_id = l.id and c.visibility is not null)
      from public.levels l where l.id = asked and l.author_id = auth.uid() and l.revision is not null) mine (state)));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

grant execute on function public.my_checks to authenticated;

-- These two differ from before only in `verified`, which is now true of every game.
create or replace function public.level_leaderboard(
  p_level_id text, p_limit int default 50, p_offset int default 0, p_revision int default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  level public.levels;
  revision int;
  mode text;
begin
  level := private.visible_level(p_level_id);
  revision := coalesce(p_revision, level.revision);
  mode := case revision when level.revision then level.mode else private.board_json(level.id, revision) ->> 'mode' end;
  return private.board(level.id || '@' || revision, p_limit, p_offset) || jsonb_build_object(
    'revision', revision, 'verified', true, 'canWatch', private.can_watch(level, revision, mode));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

create or replace function public.get_replay(p_run_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  run public.play_sessions;
  level public.levels;
  board jsonb;
begin
  select s.* into run from public.play_sessions s join public.users u on u.id = s.user_id
    where s.id = p_run_id and s.outcome = 'won' and not u.banned;
  select * into level from public.levels where id = run.level_id;
  if not found or not private.is_visible(level) then
    perform private.refuse('run_not_found', 'There is no such run.');
  end if;
  board := private.board_json(level.id, run.revision);
  if not private.can_watch(level, run.revision, board ->> 'mode') then
    perform private.refuse('win_first', 'Win this level yourself to see how others did.');
  end if;
  return jsonb_build_object(
    'runId', run.id, 'levelId', level.id, 'revision', run.revision, 'player', private.player(run.user_id),
    'score', run.score, 'verified', true, 'replay', run.replay,
    'level', board || jsonb_build_object('name', level.name));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;
