// Path reduction within clusters: an edge to a method in $rows goes if another of its parents descends from the edge's start.
// DISTINCT lets Neo4j search breadth first, visiting each ancestor once, so paths are never enumerated. No roadmap is 1,000 deep.
UNWIND $rows AS key
MATCH (new:Marker {key: key})
CALL {
  WITH new
  MATCH (new)<-[:LED_TO {within: true}]-(parent)
  MATCH (parent)<-[:LED_TO*1..1000 {within: true}]-(ancestor)
  RETURN DISTINCT ancestor
}
MATCH (ancestor)-[redundant:LED_TO]->(new)
WITH collect(redundant) AS edges
FOREACH (edge IN edges | DELETE edge)
