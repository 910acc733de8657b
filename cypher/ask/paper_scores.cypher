// The scores of paper $id that have a method, for each dataset on which it scores a method of its own, in printed order.
// A baseline whose origin is another paper is not its own, though a table may set it among those that are.
MATCH (p:Paper {id: $id})
WITH p, [(p)-[:USES {role: 'baseline'}]->(m) WHERE m.origin <> p.id | m.key] AS borrowed
MATCH (p)-[r:REPORTS]->(d) WHERE r.method IS NOT NULL
WITH d, r, r.own AND NOT coalesce(r.methodKey, '') IN borrowed AS own ORDER BY r.result
WITH d, collect(r {.*, own: own}) AS scores WHERE any(s IN scores WHERE s.own)
RETURN d.name AS name, d.key AS key, scores ORDER BY scores[0].result
