// What the votes say of each marker in $keys, and the files of up to $users papers that use it or vote on it.
// Those are read only where the votes are not clear.
UNWIND $keys AS key
MATCH (m:Marker {key: key})
OPTIONAL MATCH (o:Paper {id: m.origin})
WITH m, o, coalesce(m.originStatus, 'uncited') AS status
CALL {
  WITH m, status
  WITH m WHERE NOT status IN ['clear', 'pinned', 'none']
  CALL {
    WITH m MATCH (m)<-[:USES]-(p) RETURN p
    UNION
    WITH m UNWIND m.voters AS id MATCH (p:Paper {id: id}) RETURN p
  }
  WITH p ORDER BY p.id LIMIT $users
  RETURN collect(p.hashes[0]) AS users
}
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.aliases AS aliases, split(m.lookup, ' ') AS lookup, m.general AS general,
       m.papers AS papers, status, users, o.id AS origin_id, o {.title, .authors, .year, .doi, .arxiv} AS work,
       CASE WHEN o IS NOT NULL THEN m.candidateVotes[0] END AS votes, size([(m)<-[p:PROPOSES {title: 2}]-(w) WHERE w = o | p]) > 0 AS opens_title
