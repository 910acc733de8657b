// Creates the clusters in $rows.
UNWIND $rows AS row
CREATE (c:Cluster) SET c = row
FOREACH (_ IN CASE row.kind WHEN 'method' THEN [1] END | SET c:MethodCluster)
FOREACH (_ IN CASE row.kind WHEN 'metric' THEN [1] END | SET c:MetricCluster)
FOREACH (_ IN CASE row.kind WHEN 'scene' THEN [1] END | SET c:SceneCluster)
