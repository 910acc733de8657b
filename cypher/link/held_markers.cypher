// The digest of each stored marker.
MATCH (m:Marker) WHERE m.digest IS NOT NULL RETURN m.key, m.digest, null AS links, false AS inCorpus
