// How the metrics of the scores on dataset $key are printed, and by which papers. The metric is null for scores that lack it or their method.
// $papers is a list of the ids to count, or null for all.
MATCH (:Marker {key: $key})<-[r:REPORTS]-(p)
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH CASE WHEN r.method IS NOT NULL THEN r.metric END AS metric, p, count(*) AS scores, min(r.metricKey) AS key
RETURN metric AS printed, min(key) AS key, collect(p.id) AS papers, sum(scores) AS scores ORDER BY printed
