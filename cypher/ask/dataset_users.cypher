// The papers that use dataset $key in their experiments or have a score on it. Those with no score come first, and then the newest.
// $papers is a list of the ids to count, or null for all.
MATCH (:Marker {key: $key})<-[r:USES|REPORTS]-(p)
WHERE (r:REPORTS OR r.experiment > 0)
  AND ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH p, max(CASE WHEN r:REPORTS THEN 1 ELSE 0 END) = 1 AS scored
RETURN p.id AS id, p.title AS title, scored ORDER BY scored, coalesce(p.year, 0) DESC, title, id
