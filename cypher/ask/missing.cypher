// The origins of methods and datasets that are not loaded. First come those that the loaded papers compare with or test on most.
// With $from, $to or the ids in $papers, the uses of those papers alone are counted.
// Where they are the greater part, it is quicker to take the uses of the others from the stored counts.
CALL {
  UNWIND CASE WHEN coalesce($papers, $from, $to) IS NOT NULL THEN [1] END AS _
  MATCH (p:Paper {inCorpus: true})
  WITH p, ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to) AS counts
  RETURN collect(CASE WHEN counts THEN p END) AS chosen, collect(CASE WHEN NOT coalesce(counts, false) THEN p END) AS others
}
WITH chosen, others, size(chosen) >= size(others) AS subtract
CALL {
  WITH subtract
  UNWIND CASE WHEN subtract THEN [1] END AS _
  MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->()
  RETURN m, m.papers AS users, coalesce(m.compared, 0) AS compared
  UNION ALL
  WITH chosen, others, subtract
  UNWIND CASE WHEN subtract THEN others ELSE chosen END AS p
  MATCH (p)-[u:USES]->(m:Method|Dataset)
  WITH m, CASE WHEN subtract THEN -1 ELSE 1 END AS sign, count(*) AS users, count(u.compared) AS compared
  RETURN m, sign * users AS users, sign * compared AS compared
}
WITH m, sum(users) AS users, sum(compared) AS compared WHERE users > 0 AND (m:Method OR m:Dataset) AND m.effective
MATCH (m)-[:ORIGINATES_IN]->(o:Paper {inCorpus: false})
WITH * ORDER BY users DESC, m.name
WITH o, collect(CASE WHEN m:Method THEN m.name END) AS methods, collect(CASE WHEN m:Dataset THEN m.name END) AS datasets,
     max(compared) AS compared, max(users) AS papers, max(CASE WHEN m:Dataset THEN users ELSE compared END) AS worth
RETURN o.title AS title, o.year AS year, compared, papers, o.arxiv AS arxiv, o.doi AS doi, methods, datasets, o.authors[..1] AS authors
ORDER BY worth DESC, papers DESC, title, o.id
