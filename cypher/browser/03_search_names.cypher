// Search names: replace *net* with your own words
CALL db.index.fulltext.queryNodes('names', 'name:*net*') YIELD node
RETURN node.name AS name, node.kind AS kind, node.papers AS papers ORDER BY papers DESC LIMIT 25
