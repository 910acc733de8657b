// A sentence on each marker in $keys, or two if it is much used: prose rather than a table's row, and with a citation if possible.
// Much used is more than five papers. A table's row holds ' : ', and a sentence of about 110 characters reads well on a card.
UNWIND $keys AS key
MATCH (m:Marker {key: key})
CALL {
  WITH m
  MATCH (m)<-[u:USES]-(p)
  WITH u.evidence AS sentence, p
  ORDER BY sentence CONTAINS ' : ', NOT (sentence CONTAINS '[' OR sentence CONTAINS 'et al'), abs(size(sentence) - 110), p.id LIMIT 2
  RETURN collect({sentence: sentence, paper: p.id}) AS found
}
UNWIND found[..CASE WHEN m.papers > 5 THEN 2 ELSE 1 END] AS one
RETURN key, one.paper AS paper, one.sentence AS sentence
