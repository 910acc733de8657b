// The roadmap of cluster $id, or of every cluster.
MATCH (c:MethodCluster) WHERE $id IS NULL OR c.id = $id
MATCH (c)<-[:IN_CLUSTER]-(a)-[e:LED_TO {within: true}]->(b)
OPTIONAL MATCH (p:Paper {id: e.paper})
RETURN a.name AS `from`, b.name AS `to`, e.datasets AS datasets, a.originYear AS from_year, b.originYear AS to_year,
       e.inferred AS inferred, e.evidence AS evidence, c.id AS cluster, p.title AS paper, e.page AS page,
       a.papers AS from_papers, b.papers AS to_papers, a.origin AS from_origin, b.origin AS to_origin, e.paper AS paper_id,
       EXISTS { (b)-[:BUILDS_ON]->(a) } AS descends
ORDER BY from_year, `from`, to_year, `to`
