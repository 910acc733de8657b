// The loaded papers from $from to $to that use all the markers in $keys, and have code if $withCode is true.
// With $stems, only those whose searchText holds one. They come in groups, with titles if $titles and abstracts if $abstracts.
// With $since, only papers that were added then or later.
// With $task, only those that address the task of that key, or one under it.
CALL {
  UNWIND CASE WHEN size($keys) = 0 AND $stems IS NULL THEN [1] END AS _
  MATCH (p:Paper {inCorpus: true}) RETURN p
  UNION ALL
  UNWIND CASE WHEN size($keys) = 0 THEN $stems END AS stem
  MATCH (p:Paper) WHERE p.searchText CONTAINS stem RETURN DISTINCT p
  UNION ALL
  MATCH (:Marker {key: $keys[0]})<-[:USES]-(p) WHERE all(key IN $keys[1..] WHERE EXISTS { (p)-[:USES]->(:Marker {key: key}) }) RETURN p
}
WITH p WHERE ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to) AND (NOT $withCode OR p.code IS NOT NULL)
  AND ($since IS NULL OR p.added >= $since)
  AND ($task IS NULL OR EXISTS { (p)-[:ADDRESSES]->()-[:PART_OF*0..]->(t) WHERE t.key = $task })
WITH p.digest % 64 AS part, p.year IS NULL AS undated,
     collect(p.id) AS ids, collect(CASE WHEN $titles THEN coalesce(p.title, '') END) AS titles,
     collect(CASE WHEN $abstracts THEN coalesce(p.abstract, '') END) AS abstracts
RETURN undated, ids, titles, abstracts
