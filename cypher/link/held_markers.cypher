// The digest of each stored marker, in the columns of link/held_papers.
MATCH (m:Marker) WHERE m.digest IS NOT NULL RETURN m.key AS id, m.digest AS digest, null AS links, false AS in_corpus
