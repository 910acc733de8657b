// The five other datasets with scores from most papers, among those whose keys begin with $key, as that of MMLU-Pro does with MMLU's.
// $papers is a list of the ids to count, or null for all.
MATCH (d:Marker) WHERE d.key STARTS WITH $key AND d.key <> $key
MATCH (d)<-[:REPORTS {doubtful: false}]-(p)
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
RETURN d.name AS name, count(DISTINCT p) AS papers ORDER BY papers DESC, name LIMIT 5
