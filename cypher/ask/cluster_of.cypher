// The cluster that has the id or name $name, or else the one of marker $key. A dataset's is that of its most used scene.
// The first two fits outrank any scene's number of papers.
CALL {
  MATCH (c:Cluster) WHERE c.id = $name OR c.name = $name RETURN c, 1e9 AS fit
  UNION
  MATCH (:Marker {key: $key})-[:IN_CLUSTER]->(c) RETURN c, 1e8 AS fit
  UNION
  MATCH (s:Scene)-[:IN_CLUSTER]->(c) WHERE s.key STARTS WITH $key + '|' RETURN c, s.papers AS fit
}
RETURN c.id AS id, c.name AS name ORDER BY fit DESC, id LIMIT 1
