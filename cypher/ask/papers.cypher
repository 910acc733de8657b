// The papers that use all of the markers in $keys, the latest first, and how many they are. Only the first $limit are read in full.
// $papers is a list of the ids to count, or null for all.
MATCH (:Marker {key: $keys[0]})<-[u:USES]-(p)
WHERE all(key IN $keys[1..] WHERE EXISTS { (p)-[:USES]->(:Marker {key: key}) })
  AND ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH u, p ORDER BY coalesce(p.year, 0) DESC, p.title, p.id
WITH collect({use: u, paper: p}) AS pairs
UNWIND pairs[..coalesce($limit, size(pairs))] AS pair
WITH pair.use AS u, pair.paper AS p, size(pairs) AS total
RETURN p.title AS title, p.year AS year, p.venue AS venue, u.methodology AS methodology, u.experiment AS experiment,
       u.evidence AS evidence, u.forms AS forms, p.file AS file, p.id AS id, u.role AS role, u.page AS page, total
