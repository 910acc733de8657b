// The digest of each stored marker, in the groups and columns of link/held_papers.
MATCH (m:Marker)
WITH m.key AS id, m.digest AS digest WHERE digest IS NOT NULL
WITH digest % 256 AS part, collect(id) AS ids, collect(digest) AS digests
RETURN false AS in_corpus, ids, digests, [_ IN ids | 0] AS links
