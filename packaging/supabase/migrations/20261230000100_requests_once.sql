-- Calls that create a row, made safe to repeat after a lost answer. The caller gives each an id of its own choosing.

create table private.requests (
  user_id uuid not null references public.users on delete cascade,
  id uuid not null,
  kind text not null check (kind in ('publication', 'draft', 'comment')),
  level_id text collate "C" not null references public.levels on delete cascade,
  -- Null once the comment is deleted.
  comment_id bigint references public.comments on delete set null,
  draft_version int,
  draft_conflict boolean,
  primary key (user_id, kind, id)
);
create index on private.requests (level_id);
create index on private.requests (comment_id);
alter table private.requests enable row level security;

-- All null if the caller has not made that request. The lock makes a repeat wait for a first try that is under way.
create function private.earlier_request(request_kind text, request_id uuid) returns private.requests
language plpgsql set search_path = '' as $$
begin
  if request_id is null then
    perform private.refuse('bad_argument', 'A request needs an id.');
  end if;
  perform private.lock_caller();
  return (select r from private.requests r where user_id = auth.uid() and kind = request_kind and id = request_id);
end $$;

-- A repeat updates the level that the first try made, since its author may have edited it between the two.
create function public.publish_level_once(
  p_request_id uuid, p_level jsonb, p_replay jsonb, p_visibility text default 'public') returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  earlier private.requests;
  answer jsonb;
begin
  earlier := private.earlier_request('publication', p_request_id);
  answer := public.publish_level(p_level, p_replay, earlier.level_id, p_visibility);
  if earlier.id is null and answer ? 'id' then
    insert into private.requests (user_id, id, kind, level_id)
    values (auth.uid(), p_request_id, 'publication', answer ->> 'id');
  end if;
  return answer;
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

-- A repeat builds on what the first try saved, which is therefore no conflict.
create function public.save_draft_once(
  p_request_id uuid, p_level jsonb, p_draft_id text default null, p_base_version int default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  earlier private.requests;
  answer jsonb;
  had_conflict boolean;
begin
  earlier := private.earlier_request('draft', p_request_id);
  answer := public.save_draft(p_level, coalesce(earlier.level_id, p_draft_id),
                              coalesce(earlier.draft_version, p_base_version));
  if not answer ? 'id' then
    return answer;
  end if;
  had_conflict := (answer -> 'conflict')::boolean or earlier.draft_conflict is true;
  -- Requests for an older version are of no more use, so a draft keeps about one.
  delete from private.requests where user_id = auth.uid() and kind = 'draft'
    and (id = p_request_id or level_id = answer ->> 'id');
  insert into private.requests (user_id, id, kind, level_id, draft_version, draft_conflict)
  values (auth.uid(), p_request_id, 'draft', answer ->> 'id', (answer -> 'version')::int, had_conflict);
  return answer || jsonb_build_object('conflict', had_conflict);
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

create function public.add_comment_once(p_request_id uuid, p_level_id text, p_body text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  earlier private.requests;
  answer jsonb;
begin
  earlier := private.earlier_request('comment', p_request_id);
  if earlier.id is not null then
    select private.comment(c.id, c.user_id, c.body, c.created_at, l.author_id) into answer
      from public.comments c join public.levels l on l.id = c.level_id where c.id = earlier.comment_id;
    if not found then
      perform private.refuse('comment_not_found', 'That comment was posted, and has since been deleted.');
    end if;
    return answer;
  end if;
  answer := public.add_comment(p_level_id, p_body);
  if answer ? 'id' then
    insert into private.requests (user_id, id, kind, level_id, comment_id)
    values (auth.uid(), p_request_id, 'comment', p_level_id, (answer -> 'id')::bigint);
  end if;
  return answer;
exception when sqlstate 'LC000' then
  return private.refusal(sqlerrm);
end $$;

grant execute on function public.publish_level_once, public.save_draft_once, public.add_comment_once to authenticated;
