// For each work in $ids, the digests of all that ask/entries reads: its own, which covers its citers, and those of its markers.
UNWIND $ids AS id
MATCH (w:Paper {id: id})
RETURN id, [w.digest] + [(w)-[:PROPOSES]->(m) | m.digest] AS digests
