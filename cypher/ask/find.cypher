// The markers that papers spell as $key, the most used sense first. $search is the key as a Lucene term. $kind may be null.
CALL db.index.fulltext.queryNodes('lookup', $search) YIELD node AS m
WHERE $kind IS NULL OR m.kind = $kind
WITH m, split(m.lookup, ' ') AS keys
UNWIND [i IN range(0, size(keys) - 1) WHERE keys[i] = $key | m.spelled[i]] AS spelled
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.general AS general ORDER BY spelled DESC, m.papers DESC, m.key
