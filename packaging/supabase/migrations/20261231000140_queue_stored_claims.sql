-- Platformer and dungeon runs and publications were believed until now. They join the queue, and stop counting until
-- they have been played. None is deleted: the best scores and the totals that go here follow from the runs.

do $$
begin
  perform private.lock_scores();

  -- Turns are given further down.
  insert into private.checks (kind, user_id, level_id, revision, mode, rules, turn, from_upgrade, proof, metadata,
                              visibility)
  select 'publication', l.author_id, l.id, r.revision, r.board ->> 'mode', (r.board -> 'rules')::int, 0, true, r.proof,
    case when r.revision = l.revision then l.metadata end, case when r.revision = l.revision then l.visibility end
  from public.level_revisions r join public.levels l on l.id = r.level_id
  where r.board ->> 'mode' <> 'puzzle' and not l.built_in and r.proved
  order by r.revision <> l.revision, l.seq, r.revision;

  update public.level_revisions r set proved = false from private.checks c
    where c.from_upgrade and c.level_id = r.level_id and c.revision = r.revision;
  update public.levels l set visibility = 'private' from private.checks c
    where c.from_upgrade and c.level_id = l.id and c.visibility is not null;

  -- A lost attempt was stored without its replay, so it can only be set aside.
  insert into private.checks (kind, user_id, level_id, revision, mode, rules, turn, from_upgrade, run_id, is_current,
                              refusal)
  select case s.outcome when 'won' then 'win' else 'attempt' end, s.user_id, s.level_id, s.revision, r.board ->> 'mode',
    (r.board -> 'rules')::int, 0, true, s.id,
    s.revision = l.revision or exists (select from public.best_scores b where b.run_id = s.id) or not exists (
      select from public.level_revisions later
      where later.level_id = s.level_id and later.revision > s.revision and later.created_at < s.created_at),
    case when s.replay is null then private.refusal('no_replay It was stored without its replay.') end
  from public.play_sessions s
  join public.level_revisions r on r.level_id = s.level_id and r.revision = s.revision
  join public.levels l on l.id = s.level_id
  where r.board ->> 'mode' <> 'puzzle' and s.outcome not in ('pending', 'refused')
  order by s.seq;

  delete from public.best_scores b using private.checks c where c.run_id = b.run_id;
  update public.play_sessions s
    set outcome = case when c.refusal is null then 'pending' else 'refused' end, score = 0, ticks = 0,
      answer = coalesce(c.refusal, private.pending_answer(true, null))
    from private.checks c where c.from_upgrade and c.run_id = s.id;

  -- The totals also hold the runs of deleted accounts. Those of puzzles stay; claims can no longer be played.
  update public.levels l
    set plays = case when had_puzzle then l.plays - queued.plays else 0 end,
      clears = case when had_puzzle then l.clears - queued.clears else 0 end,
      players = (select count(distinct user_id) from public.play_sessions
                 where level_id = l.id and user_id is distinct from l.author_id
                   and outcome not in ('pending', 'refused'))
    from (select level_id, bool_or(board ->> 'mode' = 'puzzle') as had_puzzle from public.level_revisions
          group by level_id having bool_or(board ->> 'mode' <> 'puzzle')) claimed
    cross join lateral (
      select count(run_id) as plays, count(*) filter (where kind = 'win') as clears from private.checks
      where level_id = claimed.level_id and from_upgrade) queued
    where l.id = claimed.level_id;

  update private.checks c set turn = numbered.turn
    from (select id, row_number() over (partition by user_id order by id) - 1 as turn from private.checks) numbered
    where c.id = numbered.id;
end $$;
