-- A platformer's signs do not affect play, so rewording one keeps the level's revision and its leaderboard.

create or replace function private.board_of(level jsonb) returns jsonb
language sql immutable set search_path = ''
return case level ->> 'mode'
  when 'puzzle' then (select jsonb_object_agg(key, level -> key) from unnest(
    '{version, mode, rules, difficulty, bombPreviewSeconds, width, height, grid}'::text[]) key)
  when 'platformer' then level - '{id, createdAt, name, description, signs}'::text[]
  else level - '{id, createdAt, name, description}'::text[] end;
