// Search titles: replace the word
CALL db.index.fulltext.queryNodes('titles', 'detection') YIELD node
RETURN node.title AS title, node.year AS year, node.inCorpus AS loaded LIMIT 25
