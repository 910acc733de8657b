// What each paper in $ids uses and cites.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
RETURN p.id, p.title,
       [(p)-[u:USES]->(m) WHERE m.effective | [m.key, u.methodology + u.experiment, u.compared]],
       [(p)-[:CITES]->(w) | w.id]
