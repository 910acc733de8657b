// Creates or updates the markers in $rows.
UNWIND $rows AS row
MERGE (m:Marker {key: row.key}) ON CREATE SET m.effective = false
SET m += row
FOREACH (_ IN CASE row.kind WHEN 'method' THEN [1] END | SET m:Method)
FOREACH (_ IN CASE row.kind WHEN 'dataset' THEN [1] END | SET m:Dataset)
FOREACH (_ IN CASE row.kind WHEN 'metric' THEN [1] END | SET m:Metric)
FOREACH (_ IN CASE row.kind WHEN 'task' THEN [1] END | SET m:Task)
