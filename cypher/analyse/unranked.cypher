// The benchmarks that have changed since they were ranked by this $revision of the analysis, a row for each dataset.
MATCH (b:Benchmark) WHERE b.ranked IS NULL OR b.ranked <> [b.digest, $revision]
RETURN b.datasetKey AS key, collect(b {.key, .lower}) AS benchmarks ORDER BY key
