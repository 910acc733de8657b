// Creates the roadmap edges in $rows. Each gets its paper's sentence, and the datasets on which that gives both methods a score, those
// with most scores first. An origin paper may call its method "Ours", so its own scores count for the newer method.
UNWIND $rows AS row
WITH row.to AS key, row.properties.paper AS id, collect(row) AS rows
MATCH (new:Marker {key: key})
MATCH (p:Paper {id: id})
CALL {
  WITH p, new
  MATCH (p)-[r:REPORTS {doubtful: false}]->(d)
  WITH new, d.name AS name, count(*) AS scores,
       collect(DISTINCT CASE WHEN r.methodKey = new.key OR r.own AND p.id = new.origin THEN new.key ELSE r.methodKey END) AS methods
  WHERE new.key IN methods
  WITH name, methods ORDER BY scores DESC, name
  RETURN collect({name: name, methods: methods}) AS scored
}
UNWIND rows AS row
MATCH (old:Marker {key: row.from})
MATCH (p)-[u:USES]->(old)
CREATE (old)-[e:LED_TO]->(new)
SET e = row.properties, e.evidence = u.evidence, e.page = u.page, e.datasets = [d IN scored WHERE row.from IN d.methods | d.name]
