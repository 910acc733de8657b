// The datasets that method $key met, year by year (figure 11).
MATCH (m:Marker {key: $key})<-[:USES]-(p) WHERE p.year IS NOT NULL
UNWIND p.datasets AS dataset
WITH m, dataset, min(p.year) AS year, count(*) AS papers
WHERE ($from IS NULL OR year >= $from) AND ($to IS NULL OR year <= $to)
WITH * ORDER BY papers DESC, dataset
WITH m, year, collect(dataset) AS datasets
RETURN year, year - m.originYear AS delta, size(datasets) AS new, datasets ORDER BY year
