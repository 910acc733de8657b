// Records how run $id ended, and what it changed. $changes: a map.
MATCH (r:Run {id: $id})
SET r += $changes, r.seconds = duration.inSeconds(datetime(r.started), datetime()).seconds
