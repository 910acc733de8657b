// For each node of export/co_use_nodes, the 20 others that most papers use with it; two papers at least.
// Without these limits, the most used markers would be joined to nearly all others.
MATCH (m:Marker {effective: true}) WHERE m:Method OR m:Dataset
WITH m ORDER BY m.papers DESC, m.key LIMIT 2000
WITH collect(m) AS chosen
WITH chosen, last(chosen).papers AS least, last(chosen).key AS lastKey
UNWIND chosen AS a
CALL {
  WITH a, least, lastKey
  MATCH (a)<-[:USES]-()-[:USES]->(b:Method|Dataset)
  WITH b, least, lastKey, count(*) AS weight
  WHERE weight >= 2 AND b.effective AND (b.papers > least OR b.papers = least AND b.key <= lastKey)
  RETURN b, weight ORDER BY weight DESC, b.key LIMIT 20
}
WITH a.key AS one, b.key AS other, weight
RETURN DISTINCT CASE WHEN one < other THEN one ELSE other END AS source, CASE WHEN one < other THEN other ELSE one END AS target, weight
ORDER BY source, target
