// Notes what run $run has changed. $changes: a list of JSON objects, as strings.
MATCH (r:Run {id: $run}) SET r.changes = coalesce(r.changes, []) + $changes
