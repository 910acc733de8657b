// The scores on dataset $key that have a method, and whose metric is printed as one of $metrics. A row for each paper, the oldest first.
// $papers is a list of the ids to count, or null for all.
MATCH (:Marker {key: $key})<-[r:REPORTS]-(p)
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
  AND r.metric IN $metrics AND r.method IS NOT NULL
WITH p, collect(properties(r)) AS scores
RETURN p.id AS id, p.title AS title, p.year AS year, p.file AS file, scores ORDER BY year, coalesce(p.arxiv, ''), id
