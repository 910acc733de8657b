// The markers that an atlas may hold, each with its origin if that is well founded. A task or a general term has none.
// Either the vote is clear or pinned, or the best candidate bears the name in its title or claims it. That does not hold for plain words,
// or for a name that many use and nobody cites. Such an origin is `disputed` if other works have nearly as many votes.
MATCH (m:Marker) WHERE m.papers >= 2 OR m.candidates IS NOT NULL
WITH m, m.candidates[0] AS best, m.candidateVotes[0] AS votes, m.originStatus IN ['close', 'scattered'] AS disputed
WITH *, head(COLLECT { MATCH (m)<-[p:PROPOSES]-(w) WHERE w.id = best RETURN p }) AS p
WITH *, NOT m:Task AND NOT m.general AND CASE
  WHEN m.originStatus IN ['clear', 'pinned'] THEN true
  WHEN p IS NULL OR m.name = toLower(m.name) THEN false
  WHEN m.origin IS NOT NULL THEN m.papers <= 10 AND (p.title = 2 OR NOT m:Metric AND (p.title = 1 OR votes > 0))
  ELSE disputed AND NOT m:Metric AND p.title > 0 AND votes > 1
END AS founded
WHERE founded OR m.papers >= 2
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.papers AS papers, split(m.lookup, ' ') AS lookup, m.spelled AS spelled,
       CASE WHEN founded THEN best END AS origin, CASE WHEN founded THEN votes END AS votes, coalesce(founded AND disputed, false) AS disputed
