// For each marker in $keys that has an origin, up to $limit of the sentences that voted for it, in the order of ask/trace.
UNWIND $keys AS key
MATCH (m:Marker {key: key})
MATCH (o:Paper {id: m.origin})
CALL {
  WITH m, o
  MATCH (o)<-[c:CITES]-(p) WHERE m.key IN c.markers AND p.id IN m.voters
  WITH p, [i IN range(0, size(c.markers) - 1) WHERE c.markers[i] = m.key | c.evidence[i]][0] AS sentence
  RETURN p, sentence ORDER BY sentence CONTAINS ' : ', abs(size(sentence) - 130), p.id LIMIT $limit
}
RETURN key, p.id AS paper, sentence
