// The benchmarks on dataset $key, each with the number of its scores, and of the papers with one that can be ranked.
// A row without a benchmark counts the scores that lack their method or metric. $papers is a list of the ids to count, or null for all.
MATCH (d:Marker {key: $key})<-[r:REPORTS]-(p)
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
WITH d, CASE WHEN r.method IS NOT NULL THEN r.benchmark END AS key, count(*) AS scores,
     count(DISTINCT CASE WHEN NOT r.doubtful AND r.tableKind = 'comparison' THEN p END) AS papers
OPTIONAL MATCH (b:Benchmark {key: key})
OPTIONAL MATCH (b)-[:FOR]->(t)
RETURN b {.key, .name, .metric, .metricId, .version, .split, .subset, .conditions, .setup, .lower, .basis,
          .first, .likelySplit,
          dataset: d.name, datasetKey: d.key, task: t.name, papers: papers} AS benchmark, scores
