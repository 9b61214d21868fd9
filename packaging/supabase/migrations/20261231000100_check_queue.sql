-- The queue of what the Edge Function verify-runs has to replay, and the checks that come before it.
--
-- SQL plays puzzles of rules 1. Of any other level it checks the shape and the limits, and leaves the tiles, the rules
-- number and the result to the function, so that new rules need no migration.

-- A run is 'pending' until the function has played it, and 'refused' if it is false. Neither counts anywhere.
alter table public.play_sessions
  drop constraint play_sessions_outcome_check,
  add check (outcome in ('won', 'died', 'abandoned', 'pending', 'refused'));

-- Whether the rules have played a win of it. A level whose revision is not proved is private.
alter table public.level_revisions add column proved boolean not null default true;

create or replace function private.keep_revision() returns trigger
language plpgsql set search_path = '' as $$
begin
  -- Proving it settles its rules number, which follows from the rest of the board.
  if (new.level_id, new.revision, new.hash, new.board - 'rules')
     <> (old.level_id, old.revision, old.hash, old.board - 'rules') or old.proved and new.proved then
    raise 'A revision never changes, because scores belong to it.';
  end if;
  return new;
end $$;

alter policy read on public.level_revisions using (
  exists (select from public.levels l where l.id = level_id and (proved or l.author_id = (select auth.uid()))));
alter policy read on public.best_scores using (
  exists (select from public.level_revisions r
          where r.level_id = best_scores.level_id and r.revision = best_scores.revision)
  and exists (select from public.users u where u.id = user_id));

-- A row leaves when it is accepted. A refused one stays, with the reason.
create table private.checks (
  id bigint generated always as identity primary key,
  kind text not null check (kind in ('publication', 'win', 'attempt')),
  -- Null for the board that is left of a deleted account's.
  user_id uuid references public.users on delete cascade,
  level_id text collate "C" not null,
  revision int not null,
  -- A function with older rules than these leaves it waiting.
  mode text not null,
  rules int not null,
  -- The queue is served in this order. Each player has one row in a turn.
  turn bigint not null,
  -- How many calls have taken it and not come back, counting one that is under way.
  tries int not null default 0,
  leased_until timestamptz not null default '-infinity',
  refusal jsonb,
  -- It was stored, and believed, before there was a queue.
  from_upgrade boolean not null default false,

  run_id uuid unique references public.play_sessions on delete cascade,
  -- Whether a win was on the level's newest board when it was sent, and so can be a best score.
  is_current boolean not null default false,

  proof jsonb,
  -- What the level becomes once the proof is accepted. Only its latest publication has these.
  metadata jsonb,
  visibility text check ((visibility is null) = (metadata is null)),
  check ((run_id is null) = (kind = 'publication')),
  foreign key (level_id, revision) references public.level_revisions on delete cascade
);
create index on private.checks (turn, id) where refusal is null;
create index on private.checks (user_id, turn);
create index on private.checks (level_id, revision);
create unique index on private.checks (level_id) where visibility is not null;

-- The newest rules of each game that the deployed function has. It reports them whenever it is called.
create table private.checker_rules (
  mode text primary key,
  newest int not null
);
insert into private.checker_rules values ('puzzle', 2), ('platformer', 1), ('dungeon', 1);

alter table private.checks enable row level security;
alter table private.checker_rules enable row level security;

create or replace function private.newest_rules(mode text) returns int
language sql stable set search_path = ''
return (select newest from private.checker_rules known where known.mode = newest_rules.mode);

create view private.checks_to_do with (security_invoker = true) as
select c.* from private.checks c
where c.refusal is null and c.rules <= (select newest from private.checker_rules known where known.mode = c.mode);

-- The turn for a player's next row: the one being served, or the one after their last. So however much one player
-- sends, another waits for one row of it.
create function private.next_turn(player uuid, check_kind text) returns bigint
language plpgsql set search_path = '' as $$
declare
  most_pending constant int := 1200;
begin
  if (select count(*) from private.checks
      where user_id = player and kind = check_kind and refusal is null and not from_upgrade) >= most_pending then
    raise sqlstate 'PT429' using detail = '60',
      message = format('At most %s of a player''s %ss wait to be checked.', most_pending, check_kind);
  end if;
  return greatest(0, (select turn from private.checks_to_do order by turn limit 1),
                  (select max(turn) + 1 from private.checks_to_do where user_id = player));
end $$;

create function private.is_played_in_sql(level jsonb) returns boolean
language sql immutable set search_path = ''
return case when level ->> 'mode' <> 'puzzle' then false else private.tiles(level -> 'grid') <@ '{
  empty, wall, coin, hazard, vent, player, exit, enemyHorizontal, enemyVertical, movingHazardHorizontal,
  movingHazardVertical, movingFireHorizontal, movingFireVertical}' end;

create or replace function private.checked_puzzle(given jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  level constant jsonb := private.measured(given, 64);
  tiles constant text[] := private.tiles(level -> 'grid');
  width constant int := level -> 'width';
  height constant int := level -> 'height';
  by_size constant text := case when width <> height then 'custom' when width in (5, 6) then 'easy'
                                when width in (8, 9) then 'medium' when width = 12 then 'hard' else 'custom' end;
  difficulty constant text := coalesce(level ->> 'difficulty', by_size);
  misshapen constant text := (select min(tile) from unnest(tiles) tile where tile !~ '^[A-Za-z][A-Za-z0-9+]{0,79}$');
  rules int := greatest(2, (level -> 'rules')::int);
begin
  if misshapen is not null then
    perform private.refuse('bad_level', '"%s" is not a tile.', left(misshapen, 40));
  elsif private.is_played_in_sql(level) then
    rules := 1;
    if (select count(*) from unnest(tiles) tile where tile ~ '(Horizontal|Vertical)$') > 200 then
      perform private.refuse('level_too_large', 'A published puzzle has at most 200 moving dangers.');
    end if;
    perform private.check_exactly_one(tiles, 'player', 'player-count');
    perform private.check_exactly_one(tiles, 'exit', 'exit-count');
    if cardinality(array_positions(tiles, 'vent')) = 1 then
      perform private.refuse('lone-vent', 'A single vent leads nowhere.');
    end if;
  end if;
  if least(width, height) < 3 or difficulty not in ('custom', by_size) then
    perform private.refuse('size-mismatch', 'A %s level cannot be %s×%s.', difficulty, width::text, height::text);
  end if;
  return level || jsonb_build_object('rules', rules, 'difficulty', difficulty,
    'bombPreviewSeconds', private.whole_field(level, 'bombPreviewSeconds', 3, 1, 10, 'bad_level'));
end $$;

-- The app reads keys whatever their case and spacing, so a second spelling could show it another level than we check.
create or replace function private.check_spellings(level jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  misspelt constant text := (
    select min(known) from jsonb_object_keys(level) given
    join unnest('{version, mode, rules, name, description, difficulty, width, height, grid, bombPreviewSeconds, seed,
                  physics, playerStart, ground, platforms, movingPlatforms, collectibles,
                  completionTrigger}'::text[]) known
      on lower(known) = regexp_replace(private.folded(given), '[\s\u0085\u1680\u2028\u2029]', '', 'g')
    where given <> known);
begin
  if misspelt is not null then
    perform private.refuse('bad_level', 'The key "%s" must be spelt exactly so.', misspelt);
  end if;
end $$;

-- The level as it is published, with its defaults written out. Its `rules` may yet be corrected by the function.
create or replace function private.checked_level(given jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  level jsonb;
begin
  perform private.check_envelope(given);
  perform private.check_spellings(given);
  level := '{"name": "Imported Level", "mode": "puzzle"}' || given || jsonb_build_object(
    'version', private.whole_field(given, 'version', 1, 1, 1000000, 'bad_level'),
    'rules', private.whole_field(given, 'rules', 1, 1, 1000000, 'bad_level'));
  if level -> 'version' <> '1' or not public.server_info() -> 'modes' ? (level ->> 'mode') then
    perform private.refuse('unsupported', 'This server does not take version %s of "%s" levels.',
                           level ->> 'version', level ->> 'mode');
  elsif level ->> 'difficulty' not in ('easy', 'medium', 'hard', 'custom') then
    perform private.refuse('bad_level', 'The difficulty must be easy, medium, hard or custom.');
  elsif private.tidy_text(level ->> 'name', 120) is null then
    perform private.refuse('bad_level', 'A published level needs a name, without control characters.');
  elsif level ->> 'mode' = 'puzzle' then
    return private.checked_puzzle(level);
  end if;

  level := private.measured(level, 512);
  if level @> '{"mode": "dungeon", "rules": 1}' then
    perform private.check_exactly_one(private.tiles(level -> 'grid'), 'player', 'player-count');
    perform private.check_exactly_one(private.tiles(level -> 'grid'), 'boss', 'boss-count');
  end if;
  return '{"difficulty": "custom"}' || level;
end $$;

create or replace function private.check_inputs(board jsonb, inputs jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  mode constant text := board ->> 'mode';
  last_tick constant int := private.last_tick(mode);
  -- Later rules may bring actions of their own.
  is_first constant boolean := board -> 'rules' = '1';
  actions constant text := case when not is_first then '^[A-Za-z0-9]{0,16}$' when mode = 'puzzle' then '^[UDLRV]$'
                                when mode = 'dungeon' then '^[UDLR]$' else '^[LRJ]{0,3}$' end;
  earliest int := case mode when 'puzzle' then (board -> 'bombPreviewSeconds')::int * 20 else 1 end;
  input jsonb;
  number text;
  tick int;
  parts int;
begin
  for input, number in select * from jsonb_array_elements(inputs) with ordinality loop
    tick := private.whole(input -> 0);
    parts := case when jsonb_typeof(input) = 'array' then jsonb_array_length(input) end;
    if (tick >= 0 and jsonb_typeof(input -> 1) = 'string' and (parts = 2 or parts = 4
        and private.whole(input -> 2) is not null and private.whole(input -> 3) is not null)) is not true then
      perform private.refuse('bad_replay', 'Input %s must be [tick, action] or [tick, action, x, y].', number);
    elsif tick > last_tick then
      perform private.refuse('replay_too_long', 'A recorded run ends by tick %s.', last_tick::text);
    elsif input ->> 1 !~ actions or is_first and (parts = 4) <> (input ->> 1 = 'V') then
      perform private.refuse('illegal_replay', 'Input %s is no action of this game.', number);
    elsif tick < earliest then
      perform private.refuse('illegal_replay', 'Input %s is at tick %s, and cannot come before tick %s.',
                             number, tick::text, earliest::text);
    end if;
    earliest := tick + 1;
  end loop;
end $$;

-- The replay as it is stored: checked, and without any key that we do not use, such as a result that it claims.
create or replace function private.checked_replay(board jsonb, given jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  mode constant text := board ->> 'mode';
  replay jsonb := jsonb_build_object('format', 'levelcrafter-replay', 'version', 1, 'mode', mode);
  rules int;
begin
  if jsonb_typeof(given -> 'inputs') is distinct from 'array' then
    perform private.refuse('bad_replay', 'A replay is a JSON object with a list of "inputs".');
  end if;
  perform private.check_json_size(given, 'replay_too_long', 'replay');
  rules := private.whole_field(given, 'rules', (board -> 'rules')::int, 1, 1000000, 'bad_replay');
  -- A run on a built-in level that is newer than the function is kept until the function is deployed again.
  if rules <> (board -> 'rules')::int then
    perform private.check_rules_known(mode, rules, 'bad_replay');
  end if;
  if not ('{"format": "levelcrafter-replay", "version": 1, "mode": "puzzle"}' || given) @> replay
     or rules <> 1 and private.is_played_in_sql(board) then
    perform private.refuse('bad_replay', 'This is not a replay of version 1 for rules %s of the %s.',
                           board ->> 'rules', mode);
  end if;
  perform private.check_inputs(board || jsonb_build_object('rules', rules), given -> 'inputs');
  replay := replay || jsonb_build_object('rules', rules, 'inputs', given -> 'inputs');

  if given ? 'endTick' then
    if private.whole_field(given, 'endTick', null, 0, 1999999999, 'bad_replay') > private.last_tick(mode) then
      perform private.refuse('replay_too_long', 'A recorded run ends by tick %s.', private.last_tick(mode)::text);
    end if;
    replay := replay || jsonb_build_object('endTick', given -> 'endTick');
  end if;
  return replay;
end $$;

-- Null where that is for the function to do.
create or replace function private.play(board jsonb, replay jsonb) returns private.run_result
language plpgsql set search_path = '' as $$
begin
  return case when private.is_played_in_sql(board) then private.play_puzzle(board, replay) end;
end $$;

drop function private.claimed_result;
