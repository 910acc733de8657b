// The digests of each stored paper and of its relationships.
MATCH (p:Paper) WHERE p.digest IS NOT NULL RETURN p.id AS id, p.digest AS digest, p.links AS links, p.inCorpus AS in_corpus
