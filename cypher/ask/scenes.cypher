// Each scene cluster, with its papers in each year and the clusters whose methods it takes up most: eight, which fill its card.
MATCH (c:SceneCluster)
CALL {
  WITH c
  MATCH (c)<-[:IN_SCENE]-(p) WHERE p.year IS NOT NULL
  WITH p.year AS year, count(*) AS papers ORDER BY year
  RETURN collect({year: year, papers: papers}) AS years
}
RETURN c.id AS id, c.name AS name, c.papers AS papers, c.x AS x, c.y AS y, c.members AS members, years, COLLECT {
  MATCH (a)-[i:INFLUENCES]->(c)
  RETURN {id: a.id, pairs: i.pairs, divergence: i.divergence} ORDER BY i.pairs DESC, a.id LIMIT 8
} AS sources
ORDER BY papers DESC, id
