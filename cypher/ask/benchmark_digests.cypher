// The digests of each dataset's benchmarks.
MATCH (b:Benchmark) RETURN b.datasetKey AS key, collect(b.digest) AS digests
