// All that method $key builds on, and all that builds on it, however far: an edge a row, from the older method to the newer.
// DISTINCT lets Neo4j visit each method once, so paths are never enumerated. No lineage is 1,000 deep.
MATCH (m:Marker {key: $key})
CALL {
  WITH m
  MATCH (m)-[:BUILDS_ON*0..1000]->(new) WITH DISTINCT new
  MATCH (new)-[e:BUILDS_ON]->(old) RETURN old, e, new
  UNION
  WITH m
  MATCH (m)<-[:BUILDS_ON*0..1000]-(old) WITH DISTINCT old
  MATCH (new)-[e:BUILDS_ON]->(old) RETURN old, e, new
}
OPTIONAL MATCH (p:Paper {id: e.paper})
RETURN old.name AS `from`, new.name AS `to`, p.title AS paper, e.page AS page, e.evidence AS evidence,
       old.originYear AS from_year, new.originYear AS to_year, old.papers AS from_papers, new.papers AS to_papers,
       old.origin AS from_origin, new.origin AS to_origin, coalesce(e.inferred, false) AS inferred, e.basis AS basis, e.paper AS paper_id
ORDER BY `from`, `to`
