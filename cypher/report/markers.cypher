// The $limit most used markers that at least $least papers use, with their origins.
MATCH (m:Marker) WHERE m.papers >= $least
WITH m ORDER BY m.papers DESC, m.key LIMIT $limit
RETURN m.key, m.name, m.kind, m.papers, m.aliases, m.lookup, m.years, m.papersByYear, coalesce(m.originStatus, 'uncited'), m.origin IS NOT NULL,
       m.votes, m.candidates, m.candidateVotes, m.cluster
