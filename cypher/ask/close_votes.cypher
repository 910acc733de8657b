// The most used methods and datasets whose vote is too close to call: up to 100, as many as anyone would check.
MATCH (m:Marker) WHERE m.originStatus IN ['close', 'tie'] AND (m:Method OR m:Dataset) AND NOT m.general
WITH m ORDER BY m.papers DESC, m.key LIMIT 100
MATCH (a:Paper {id: m.candidates[0]}), (b:Paper {id: m.candidates[1]})
RETURN m.name AS name, m.papers AS papers, a.title AS first, m.candidateVotes[0] AS first_votes,
       b.title AS second, m.candidateVotes[1] AS second_votes
ORDER BY papers DESC, name
