// The digests of each stored paper and of its relationships.
MATCH (p:Paper) WHERE p.digest IS NOT NULL RETURN p.id, p.digest, p.links, p.inCorpus
