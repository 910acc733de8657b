// How many papers each scene cluster has in each year.
MATCH (c:SceneCluster)
CALL { WITH c MATCH (c)<-[:IN_SCENE]-(p) WHERE p.year IS NOT NULL WITH p.year AS year, count(*) AS n ORDER BY year RETURN collect([year, n]) AS years }
RETURN c.id, c.name, c.papers, c.x, c.y, c.members, years,
       COLLECT { MATCH (a)-[i:INFLUENCES]->(c) RETURN [a.id, i.pairs, i.divergence] ORDER BY i.pairs DESC, a.id LIMIT 8 }
ORDER BY c.papers DESC, c.id
