// Deletes the benchmarks whose keys are in $rows.
UNWIND $rows AS key MATCH (b:Benchmark {key: key}) DETACH DELETE b
