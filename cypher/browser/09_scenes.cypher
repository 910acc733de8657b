// The largest research scenes
MATCH (c:SceneCluster)<-[:IN_SCENE]-(p:Paper)
RETURN c.name AS scene, count(p) AS papers, collect(p.title)[..3] AS examples ORDER BY papers DESC LIMIT 25
