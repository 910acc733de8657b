// What the last analysis concluded of each marker's origin, in the form of analyse/origins.
MATCH (m:Marker) WHERE m.originStatus IS NOT NULL AND size(m.key) % $parts = $part
RETURN m.key, m {.originStatus, .origin, .originYear, .votes, .candidates, .candidateVotes},
       m.originStatus IN ['clear', 'pinned'], EXISTS { (m)-[:ORIGINATES_IN]->() }
