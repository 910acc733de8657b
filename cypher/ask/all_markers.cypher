// The $limit most used markers that at least $least papers use, as three lists. A marker's digest covers all but its cluster.
MATCH (m:Marker) WHERE m.papers >= $least
WITH m ORDER BY m.papers DESC, m.key LIMIT $limit
RETURN collect(m.key) AS keys, collect(m.digest) AS digests, collect(coalesce(m.cluster, '')) AS clusters
