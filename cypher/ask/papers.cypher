// The papers that use all of the markers in $keys, the latest first.
MATCH (:Marker {key: $keys[0]})<-[u:USES]-(p)
WHERE all(key IN $keys[1..] WHERE EXISTS { (p)-[:USES]->(:Marker {key: key}) })
  AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
RETURN p.title AS title, p.year AS year, p.venue AS venue, u.methodology AS methodology, u.experiment AS experiment,
       u.evidence AS evidence, u.forms AS forms, p.file AS file, p.id AS id
ORDER BY coalesce(year, 0) DESC, title, id
