// Creates the markers in $rows.
UNWIND $rows AS row
WITH row {.*, effective: false} AS row
FOREACH (_ IN CASE row.kind WHEN 'method' THEN [1] END | CREATE (m:Marker:Method) SET m = row)
FOREACH (_ IN CASE row.kind WHEN 'dataset' THEN [1] END | CREATE (m:Marker:Dataset) SET m = row)
FOREACH (_ IN CASE row.kind WHEN 'metric' THEN [1] END | CREATE (m:Marker:Metric) SET m = row)
FOREACH (_ IN CASE row.kind WHEN 'task' THEN [1] END | CREATE (m:Marker:Task) SET m = row)
