// The markers in $keys, with their origins.
UNWIND $keys AS key
MATCH (m:Marker {key: key})
RETURN key, m.name AS name, m.kind AS kind, m.papers AS papers, m.aliases AS aliases, m.lookup AS lookup,
       m.years AS years, m.papersByYear AS papers_by_year, m.cluster AS cluster, m.general AS general,
       coalesce(m.originStatus, 'uncited') AS status, m.origin IS NOT NULL AS traced,
       m.votes AS votes, m.candidates AS candidates, m.candidateVotes AS candidate_votes
