-- Every game refuses a level or a replay whose `rules` number the server does not know.

-- A migration that brings new rules replaces this.
create function private.newest_rules(mode text) returns int
language sql immutable set search_path = ''
return case mode when 'puzzle' then 1 when 'platformer' then 1 when 'dungeon' then 1 end;

create function private.check_rules_known(mode text, rules int, code text) returns void
language plpgsql set search_path = '' as $$
begin
  if rules > private.newest_rules(mode) then
    perform private.refuse(code,
                           'The server needs a newer LevelCrafter for this: it has rules %s, and this uses rules %s.',
                           private.newest_rules(mode)::text, rules::text);
  end if;
end $$;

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
  end if;
  perform private.check_rules_known(level ->> 'mode', (level -> 'rules')::int, 'unsupported');

  case level ->> 'mode'
    when 'puzzle' then
      return private.checked_puzzle(level);
    when 'dungeon' then
      level := private.measured(level, 512);
      perform private.check_exactly_one(private.tiles(level -> 'grid'), 'player', 'player-count');
      perform private.check_exactly_one(private.tiles(level -> 'grid'), 'boss', 'boss-count');
    when 'platformer' then
      -- It may be made of free objects alone.
      if level ? 'grid' then
        level := private.measured(level, 512);
      end if;
  end case;
  return '{"difficulty": "custom"}' || level;
end $$;

create or replace function private.checked_replay(board jsonb, given jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  mode constant text := board ->> 'mode';
  replay jsonb := jsonb_build_object('format', 'levelcrafter-replay', 'version', 1, 'mode', mode,
                                     'rules', board -> 'rules');
begin
  if jsonb_typeof(given -> 'inputs') is distinct from 'array' then
    perform private.refuse('bad_replay', 'A replay is a JSON object with a list of "inputs".');
  end if;
  perform private.check_json_size(given, 'replay_too_long', 'replay');
  -- The board's own number counts too, since one with any number could once be published.
  perform private.check_rules_known(mode, greatest((board -> 'rules')::int, private.whole(given -> 'rules')),
                                    'bad_replay');
  if not ('{"format": "levelcrafter-replay", "version": 1, "mode": "puzzle", "rules": 1}' || given) @> replay then
    perform private.refuse('bad_replay', 'This is not a replay of version 1 for rules %s of the %s.',
                           board ->> 'rules', mode);
  end if;
  perform private.check_inputs(board, given -> 'inputs');
  replay := replay || jsonb_build_object('inputs', given -> 'inputs');

  if given ? 'endTick' then
    if private.whole_field(given, 'endTick', null, 0, 1999999999, 'bad_replay') > private.last_tick(mode) then
      perform private.refuse('replay_too_long', 'A recorded run ends by tick %s.', private.last_tick(mode)::text);
    end if;
    replay := replay || jsonb_build_object('endTick', given -> 'endTick');
  end if;
  return case mode when 'puzzle' then replay else replay || jsonb_build_object('result', given -> 'result') end;
end $$;
