-- What the Edge Function verify-runs calls: it leases a batch, plays it, and records the verdicts.
--
-- A row is settled in the transaction that counts it, under private.lock_scores, so it counts once however many calls
-- have played it.

-- Also the function's test of its caller, whose credentials it passes on.
create function public.checks_left() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  if auth.uid() is not null then
    perform private.writer(even_banned => true);
  end if;
  return jsonb_build_object('left', (select count(*) from private.checks_to_do));
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

create function private.refuse_check(queued private.checks, reason jsonb) returns void
language sql set search_path = '' as $$
  update private.checks set refusal = reason where id = queued.id;
  update public.play_sessions set outcome = 'refused', answer = reason where id = queued.run_id;
$$;

create function private.accept_check(queued private.checks, result private.run_result, rules int) returns void
language plpgsql set search_path = '' as $$
declare
  run public.play_sessions;
begin
  if queued.kind = 'publication' then
    perform private.check_win(result);
    -- A puzzle's proof would give away its solution.
    update public.level_revisions
      set proved = true, board = board || jsonb_build_object('rules', rules),
        proof = case when queued.mode <> 'puzzle' then queued.proof - 'result' end
      where level_id = queued.level_id and revision = queued.revision and not proved;
    if queued.visibility is not null and queued.from_upgrade then
      update public.levels set visibility = queued.visibility where id = queued.level_id;
    elsif queued.visibility is not null then
      perform private.list_revision(queued.level_id, queued.revision, queued.metadata, queued.visibility);
    end if;
  else
    select * into run from public.play_sessions where id = queued.run_id;
    perform private.store_result(run, result, queued.kind = 'win', queued.is_current);
  end if;
  delete from private.checks where id = queued.id;
end $$;

-- Leases the next rows. `p_rules` has the newest rules of each game that the caller can play.
--
-- A row whose lease ran out was in a call that died, perhaps of another row. From then on it is leased alone, and it is
-- set aside only when three calls have died with nothing else in hand.
create function public.lease_checks(p_rules jsonb) returns jsonb
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  most_rows constant int := 50;
  most_bytes constant int := 1048576;
  most_tries constant int := 4;
  lease constant interval := '15 seconds';
  queued private.checks;
  board_name text;
  -- As text, which is much quicker to put together and to pass on than nested values.
  board text;
  replay text;
  boards jsonb := '{}';
  batch jsonb[] := '{}';
  bytes int := 0;
begin
  perform private.lock_scores();
  update private.checker_rules set newest = (p_rules -> mode)::int where newest <> (p_rules -> mode)::int;

  for queued in select * from private.checks_to_do where leased_until < now() order by turn, id limit most_rows loop
    if queued.tries >= most_tries then
      perform private.refuse_check(queued, private.refusal('check_failed The server could not finish replaying it.'));
      continue;
    end if;
    exit when queued.tries > 0 and cardinality(batch) > 0;

    board_name := queued.level_id || '@' || queued.revision;
    board := case when not boards ? board_name then (
      select r.board from public.level_revisions r where level_id = queued.level_id and revision = queued.revision) end;
    replay := coalesce(queued.proof, (select s.replay from public.play_sessions s where id = queued.run_id));
    bytes := bytes + coalesce(octet_length(board), 0) + octet_length(replay);
    exit when bytes > most_bytes and cardinality(batch) > 0;

    if board is not null then
      boards := boards || jsonb_build_object(board_name, board);
    end if;
    update private.checks set tries = tries + 1, leased_until = clock_timestamp() + lease where id = queued.id;
    batch := batch
      || jsonb_build_object('id', queued.id, 'try', queued.tries + 1, 'board', board_name, 'replay', replay);
    exit when queued.tries > 0;
  end loop;
  return jsonb_build_object('checks', batch, 'boards', boards) || public.checks_left();
end $$;

-- Each verdict has the `id` and `try` of its lease, and then `result` and `rules`, or `refused` and `message`. With
-- neither, the row is handed back unplayed.
create function public.record_verdicts(p_verdicts jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  verdict jsonb;
  queued private.checks;
begin
  perform private.lock_scores();
  for verdict in select jsonb_array_elements(p_verdicts) loop
    select * into queued from private.checks where id = (verdict -> 'id')::bigint and refusal is null;
    continue when not found;
    if verdict ? 'refused' then
      perform private.refuse_check(queued, verdict - '{id, try}'::text[]);
    elsif verdict ? 'result' then
      begin
        perform private.accept_check(queued, jsonb_populate_record(null::private.run_result, verdict -> 'result'),
                                     (verdict -> 'rules')::int);
      exception when sqlstate 'LC000' then
        perform private.refuse_check(queued, private.refusal(sqlerrm));
      end;
    else
      update private.checks set tries = tries - 1, leased_until = '-infinity'
        where id = queued.id and tries = (verdict -> 'try')::int;
    end if;
  end loop;
  return public.checks_left();
end $$;

grant usage on schema public to service_role;
grant execute on function public.checks_left to authenticated, service_role;
grant execute on function public.lease_checks, public.record_verdicts to service_role;

-- For the operator.
create view moderation.checks with (security_invoker = true) as
select c.kind, c.level_id, c.revision, u.username as sent_by, c.run_id, private.check_state(c) as state
from private.checks c left join public.users u on u.id = c.user_id
order by c.turn, c.id;

-- Puts what was set aside, and not found false, back in the queue. Gives how many.
create function moderation.check_again() returns int
language plpgsql set search_path = '' as $$
declare
  how_many int;
begin
  perform private.lock_scores();
  with again as (
    update private.checks set refusal = null, tries = 0, leased_until = '-infinity'
    where refusal ->> 'refused' in ('check_failed', 'too_costly') returning kind, run_id
  ), runs as (
    update public.play_sessions s set outcome = 'pending', answer = private.pending_answer(kind = 'win', null)
    from again where s.id = again.run_id
  )
  select count(*) into how_many from again;
  return how_many;
end $$;
