// The roadmap edges that lead to method $key and from it, in any cluster.
MATCH (m:Marker {key: $key})
CALL {
  WITH m
  MATCH (m)<-[:LED_TO*0..1000 {direct: true}]-(b) WITH DISTINCT b
  MATCH (a)-[e:LED_TO {direct: true}]->(b) RETURN a, e, b
  UNION
  WITH m
  MATCH (m)-[:LED_TO*0..1000 {direct: true}]->(a) WITH DISTINCT a
  MATCH (a)-[e:LED_TO {direct: true}]->(b) RETURN a, e, b
}
OPTIONAL MATCH (p:Paper {id: e.paper})
RETURN a.name AS `from`, b.name AS `to`, e.datasets AS datasets, a.originYear AS from_year, b.originYear AS to_year,
       e.inferred AS inferred, e.evidence AS evidence, b.cluster AS cluster, p.title AS paper, e.page AS page,
       a.papers AS from_papers, b.papers AS to_papers, a.origin AS from_origin, b.origin AS to_origin, e.paper AS paper_id,
       EXISTS { (b)-[:BUILDS_ON]->(a) } AS descends
ORDER BY from_year, `from`, to_year, `to`
