// The origin of marker $key, with its rivals and up to three sentences that cite it.
// Prose comes before a table's row, which holds ' : ', and a sentence of about 130 characters reads best in a terminal.
// Where nothing cites an origin, the two earliest uses stand in.
MATCH (m:Marker {key: $key})
OPTIONAL MATCH (o:Paper {id: m.origin})
CALL {
  WITH m
  UNWIND range(CASE WHEN m.origin IS NULL THEN 0 ELSE 1 END, coalesce(size(m.candidates), 0) - 1) AS i
  MATCH (w:Paper {id: m.candidates[i]})
  WITH m, w, i ORDER BY i
  RETURN collect({title: w.title, year: w.year, votes: m.candidateVotes[i]}) AS rivals
}
CALL {
  WITH m, o
  UNWIND CASE WHEN o IS NOT NULL THEN m.voters END AS id
  MATCH (p:Paper {id: id})-[c:CITES]->(w) WHERE w = o AND m.key IN c.markers
  WITH p, [i IN range(0, size(c.markers) - 1) WHERE c.markers[i] = m.key | c.evidence[i]][0] AS sentence
  ORDER BY sentence CONTAINS ' : ', abs(size(sentence) - 130), p.id LIMIT 3
  RETURN collect({sentence: sentence, paper: p.title, year: p.year}) AS cited
}
CALL {
  WITH m
  MATCH (m)<-[u:USES]-(p) WHERE m.origin IS NULL OR m.candidateVotes[0] = 0
  WITH u, p ORDER BY p.year, p.id LIMIT 2
  RETURN collect({sentence: u.evidence, paper: p.title, year: p.year}) AS used
}
WITH *, CASE WHEN o IS NOT NULL THEN m.candidateVotes[0] END AS votes
RETURN $query AS query, m.name AS name, m.kind AS kind, o.title AS origin_title, o.year AS origin_year, votes,
       CASE WHEN m.votes > 0 THEN 1.0 * votes / m.votes END AS share, m.papers AS papers,
       coalesce(m.originStatus, 'uncited') AS status, o.id AS origin_id, o.authors AS origin_authors, o.inCorpus AS origin_in_corpus,
       m.aliases AS aliases, rivals, cited + used AS evidence, coalesce(m.general, false) AS general
