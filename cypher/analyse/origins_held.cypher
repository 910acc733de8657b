// What the last analysis concluded of each marker's origin, in the form of analyse/origins.
MATCH (m:Marker) WHERE m.originStatus IS NOT NULL AND size(m.key) % $parts = $part
RETURN m.key AS key, m {.originStatus, .origin, .originYear, .votes, .candidates, .candidateVotes} AS traced,
       m.originStatus IN ['clear', 'pinned'] AS needs_link, EXISTS { (m)-[:ORIGINATES_IN]->() } AS has_link
