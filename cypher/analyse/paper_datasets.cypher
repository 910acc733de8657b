// Notes on each paper in $rows its effective datasets, the most mentioned first.
UNWIND $rows AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[u:USES]->(d:Dataset) WHERE d.effective
  WITH d ORDER BY u.experiment + u.methodology DESC, d.key
  RETURN collect(d.name) AS datasets
}
WITH p, datasets WHERE p.datasets IS NULL OR p.datasets <> datasets
SET p.datasets = datasets
