-- A theme does not affect play, so repainting a level keeps its revision and its leaderboard. Only an object is a theme:
-- anything else under that key stays part of the board, as it is in the boards that are already stored.

create or replace function private.board_of(level jsonb) returns jsonb
language sql immutable set search_path = ''
return case level ->> 'mode'
  when 'puzzle' then (select jsonb_object_agg(key, level -> key) from unnest(
    '{version, mode, rules, difficulty, bombPreviewSeconds, width, height, grid}'::text[]) key)
  when 'platformer' then level - '{id, createdAt, name, description, signs}'::text[]
  else level - '{id, createdAt, name, description}'::text[] end
  - case jsonb_typeof(level -> 'theme') when 'object' then '{theme}'::text[] else '{}'::text[] end;
