// The methods and datasets that each of the papers in $ids claims or is the clear origin of, the most mentioned first.
UNWIND $ids AS id
MATCH (p:Paper {id: id})-[u:USES]->(m:Method|Dataset)
WHERE NOT coalesce(m.general, false) AND (u.role = 'proposed' OR m.origin = id AND m.originStatus IN ['clear', 'pinned'])
WITH id, m ORDER BY u.methodology + u.experiment DESC, m.name
RETURN id, collect(m.name) AS names
