// Which scenes take up each other's methods
MATCH (a:SceneCluster)-[i:INFLUENCES]->(b)
RETURN a, i, b ORDER BY i.pairs DESC LIMIT 40
