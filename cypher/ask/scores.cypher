// The scores on dataset $key that have a method, and are in one of the $benchmarks. A row for each paper.
// $papers is a list of the ids to count, or null for all.
MATCH (:Marker {key: $key})<-[r:REPORTS]-(p)
WHERE r.benchmark IN $benchmarks AND r.method IS NOT NULL
  AND ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH p, collect(properties(r)) AS scores
RETURN p.id AS id, p.title AS title, p.year AS year, p.arxiv AS arxiv, p.file AS file, p.code AS code, scores
