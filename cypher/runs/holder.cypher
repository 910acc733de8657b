// Who is writing.
MATCH (r:Run {status: 'running'})
RETURN r.command, r.pid, r.host, r.started ORDER BY r.id DESC LIMIT 1
