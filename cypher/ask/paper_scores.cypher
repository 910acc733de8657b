// The scores of the papers in $ids: a row for each paper and dataset, in printed order, with the benchmarks that they are in.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[r:REPORTS]->(d)
  WITH d, properties(r) AS score ORDER BY score.result
  RETURN d, collect(score) AS scores, collect(DISTINCT score.benchmark) AS keys
}
CALL {
  WITH keys
  UNWIND keys AS key
  MATCH (b:Benchmark {key: key})
  RETURN collect(b {.key, .metricId, .split, .conditions, .lower}) AS benchmarks
}
RETURN p.id AS paper_id, d.name AS name, d.key AS key, scores, benchmarks
