// The $limit most used markers that at least $least papers use, with their origins.
MATCH (m:Marker) WHERE m.papers >= $least
WITH m ORDER BY m.papers DESC, m.key LIMIT $limit
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.papers AS papers, m.aliases AS aliases, m.lookup AS lookup,
       m.years AS years, m.papersByYear AS papers_by_year, m.cluster AS cluster, m.general AS general,
       coalesce(m.originStatus, 'uncited') AS status, m.origin IS NOT NULL AS traced,
       m.votes AS votes, m.candidates AS candidates, m.candidateVotes AS candidate_votes
