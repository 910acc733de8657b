// The effective methods and datasets that each loaded paper introduced, for formulas (4)-(7).
// One is independent if two papers with none of its authors use it.
MATCH (p:Paper {inCorpus: true})<-[:ORIGINATES_IN]-(m:Method|Dataset) WHERE m.effective
CALL {
  WITH p, m
  MATCH (m)<-[:USES]-(user) WHERE user <> p AND none(a IN user.authors WHERE a IN p.authors)
  WITH user LIMIT 2
  RETURN count(user) = 2 AS independent
}
RETURN p.id AS paper, m.key AS key, m.kind AS kind, independent
