// Who is writing.
MATCH (r:Run {status: 'running'})
RETURN r.command AS command, r.pid AS pid, r.host AS host, r.started AS started ORDER BY r.id DESC LIMIT 1
