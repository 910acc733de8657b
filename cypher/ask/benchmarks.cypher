// The benchmarks on dataset $key, or on all if that is null, each with its best row.
CALL {
  MATCH (b:Benchmark)-[:ON]->(d) WHERE $key IS NULL RETURN b, d
  UNION ALL
  MATCH (b:Benchmark)-[:ON]->(d:Marker {key: $key}) RETURN b, d
}
OPTIONAL MATCH (b)-[:FOR]->(t)
CALL {
  WITH b
  OPTIONAL MATCH (b)<-[r:RANKS {rank: 1}]-()
  RETURN r ORDER BY r.place LIMIT 1
}
RETURN b {.key, .name, .metric, .metricId, .version, .split, .subset, .conditions, .setup, .lower, .basis,
          .first, .likelySplit, .papers, .taskKey,
          dataset: d.name, datasetKey: d.key, task: t.name} AS benchmark, r.method AS leader, r.value AS value
