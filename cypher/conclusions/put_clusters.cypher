// Creates or changes the clusters in $rows, each given as {id, properties}. An id holds its cluster's kind, so the labels stay.
UNWIND $rows AS row
MERGE (c:Cluster {id: row.id}) SET c += row.properties
FOREACH (_ IN CASE c.kind WHEN 'method' THEN [1] END | SET c:MethodCluster)
FOREACH (_ IN CASE c.kind WHEN 'metric' THEN [1] END | SET c:MetricCluster)
FOREACH (_ IN CASE c.kind WHEN 'scene' THEN [1] END | SET c:SceneCluster)
