// The digests of each stored paper and of its relationships, in groups of any size.
MATCH (p:Paper) WHERE p.digest IS NOT NULL
WITH p.digest % 256 AS part, p.inCorpus AS in_corpus,
     collect(p.id) AS ids, collect(p.digest) AS digests, collect(coalesce(p.links, 0)) AS links
RETURN in_corpus, ids, digests, links
