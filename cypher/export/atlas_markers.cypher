// The markers that an atlas may hold, each with its origin if that is well founded: the vote is clear or pinned, or else
// the origin is not disputed and its title opens with the name. That does not hold for plain words, or for a name
// that many use and nobody cites. A general term has none.
MATCH (m:Marker) WHERE m.papers >= 2 OR m.origin IS NOT NULL
WITH m, NOT m:Task AND NOT m.general AND (m.originStatus IN ['clear', 'pinned'] OR
     m.papers <= 10 AND m.name <> toLower(m.name) AND EXISTS { (m)<-[:PROPOSES {title: 2}]-(w) WHERE w.id = m.origin }) AS founded
WHERE founded OR m.papers >= 2
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.papers AS papers, split(m.lookup, ' ') AS lookup, m.spelled AS spelled,
       CASE WHEN founded THEN m.origin END AS origin, CASE WHEN founded THEN m.candidateVotes[0] END AS votes
