// Creates the benchmarks in $rows, each with its dataset and any task.
UNWIND $rows AS row
MATCH (d:Marker {key: row.datasetKey})
CREATE (b:Benchmark)-[:ON]->(d) SET b = row
WITH b, row
MATCH (t:Marker {key: row.taskKey})
CREATE (b)-[:FOR]->(t)
