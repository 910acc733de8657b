// What the graph has of each work in $ids, the markers that its title names, and the files of up to $citing papers that cite it.
// The latest come first, since they know where a preprint has appeared.
UNWIND $ids AS id
MATCH (w:Paper {id: id})
CALL {
  WITH w
  MATCH (w)<-[:CITES]-(p)
  WITH p ORDER BY coalesce(p.year, 0) DESC, p.id LIMIT $citing
  RETURN collect(p.hashes[0]) AS citing
}
CALL {
  WITH w
  MATCH (w)-[p:PROPOSES]->(m) WHERE p.title > 0 AND m.origin = w.id
  WITH m, p.title = 2 AS opens ORDER BY m.papers DESC, m.key
  UNWIND [m.name] + CASE WHEN opens THEN m.aliases[..3] ELSE [] END AS name
  RETURN collect(name) AS names
}
RETURN id, w {.title, .authors, splits: w.authorSplits, .year, .venue, .doi, .arxiv} AS linked,
       w.hashes[0] AS file, citing, names, w.fromMetadata AS stated, w.reader = 'grobid' AS by_grobid,
       w.venueSource IN ['metadata', 'file name', 'header'] AS placed
