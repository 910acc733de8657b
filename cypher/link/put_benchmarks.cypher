// Updates the benchmarks in $rows. A key holds its dataset's, so only the task can change.
// Each is ranked again even if a later change restores its digest, since its RANKS may have gone with a paper meanwhile.
UNWIND $rows AS row MATCH (b:Benchmark {key: row.key})
SET b += row, b.ranked = null
WITH b, row
OPTIONAL MATCH (b)-[old:FOR]->(t) WHERE row.taskKey IS NULL OR t.key <> row.taskKey
DELETE old
WITH b, row
MATCH (t:Marker {key: row.taskKey})
MERGE (b)-[:FOR]->(t)
