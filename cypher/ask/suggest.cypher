// The five most used markers that a Lucene $search finds.
CALL db.index.fulltext.queryNodes('lookup', $search) YIELD node AS m
WITH m ORDER BY m.papers DESC, m.key LIMIT 5
RETURN DISTINCT m.name AS name
