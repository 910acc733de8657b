// The origins of the methods in $keys, each with its scene cluster. One that has none, mostly because it is not loaded,
// comes with the scene clusters of the papers that use its methods, from the year of a preprint to the end of the three years.
UNWIND $keys AS key
MATCH (m:Marker {key: key})-[:ORIGINATES_IN]->(o) WHERE o.year IS NOT NULL
WITH o, collect(m) AS methods
CALL {
  WITH o, methods
  UNWIND CASE WHEN o.scene IS NULL THEN methods END AS m
  MATCH (m)<-[:USES]-(p) WHERE p.scene IS NOT NULL AND o.year - 1 <= p.year <= o.year + 3
  WITH p.year AS year, p.scene AS scene, count(DISTINCT p) AS papers ORDER BY year, scene
  RETURN collect({year: year, scene: scene, papers: papers}) AS users
}
RETURN [m IN methods | m.key] AS keys, o.scene AS scene, users
