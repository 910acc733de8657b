// The digest of each stored benchmark, in the groups and columns of link/held_papers.
MATCH (b:Benchmark)
WITH b.digest % 256 AS part, collect(b.key) AS ids, collect(b.digest) AS digests
RETURN false AS in_corpus, ids, digests, [_ IN ids | 0] AS links
