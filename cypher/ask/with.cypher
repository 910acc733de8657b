// What the papers that use marker $key also use or, with $compared, have as baselines, down to one in a thousand of them.
// General terms take part only with $general. A graph that was linked before uses had roles has only `compared`.
// $papers is a list of the ids to count, or null for all. So is $types, of methods.
MATCH (:Marker {key: $key})<-[own:USES]-(p)
WHERE (NOT $compared OR own.experiment > 0) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
  AND ($papers IS NULL OR p.id IN $papers)
WITH collect(p) AS users
WITH users, size(users) AS total
UNWIND users AS p
MATCH (p)-[u:USES]->(m)
WHERE NOT $compared OR u.compared AND coalesce(u.role, 'baseline') = 'baseline' AND coalesce(m.origin, '') <> p.id
WITH total, m, count(*) AS papers
WHERE 1000 * papers >= total
WITH * WHERE m.key <> $key AND m.kind IN $kinds AND ($types IS NULL OR m.type IN $types)
  AND ($general OR NOT coalesce(m.general, false))
RETURN m.name AS name, m.kind AS kind, papers, 1.0 * papers / total AS share, m.papers AS all_papers
ORDER BY papers DESC, name, kind
