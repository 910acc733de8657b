// The $limit papers that are most like paper $id, by the cosine of the names that they use. General terms are left out.
// A name weighs the logarithm of how rare it is, so that Adam says little. One that a single paper uses links nothing, and has no weight.
// They share $least names or more. Only the $candidates with the most weight in common are measured in full.
CALL { MATCH (p:Paper {inCorpus: true}) RETURN count(*) + 1.0 AS loaded }
MATCH (p:Paper {id: $id})-[:USES]->(m) WHERE m.papers >= 2 AND NOT coalesce(m.general, false)
WITH p, loaded, m, log(loaded / m.papers) ^ 2 AS weight ORDER BY weight DESC, m.key
WITH p, loaded, collect({marker: m, weight: weight}) AS own, sum(weight) AS ownSquares
CALL {
  WITH p, own
  UNWIND own AS use
  WITH p, use.marker AS m, use.marker.name AS name, use.weight AS weight
  MATCH (m)<-[:USES]-(other) WHERE other <> p
  WITH other, sum(weight) AS common, collect(name) AS shared WHERE size(shared) >= $least
  RETURN other, common, shared ORDER BY common DESC, other.id LIMIT $candidates
}
CALL {
  WITH other, loaded
  MATCH (other)-[:USES]->(m) WHERE m.papers >= 2 AND NOT coalesce(m.general, false)
  RETURN sum(log(loaded / m.papers) ^ 2) AS otherSquares
}
RETURN other.title AS title, other.year AS year, round(common / sqrt(ownSquares * otherSquares), 6) AS similarity, shared,
       other.file AS file, other.id AS id
ORDER BY similarity DESC, id LIMIT $limit
