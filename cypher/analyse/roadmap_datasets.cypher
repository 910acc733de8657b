// Notes on the edges to the methods in $rows the datasets on which the edge's paper gives both methods a score, those with most scores first.
// An origin paper may call its method "Ours", so its own scores count for the newer method.
UNWIND $rows AS key
MATCH (old)-[e:LED_TO]->(new:Marker {key: key})
WITH new, e.paper AS id, collect({edge: e, old: old.key}) AS edges
MATCH (p:Paper {id: id})
CALL {
  WITH p, new
  MATCH (p)-[r:REPORTS]->(d)
  WITH new, d.name AS name, count(*) AS scores,
       collect(DISTINCT CASE WHEN r.methodKey = new.key OR r.own AND p.id = new.origin THEN new.key ELSE r.methodKey END) AS methods
  WHERE new.key IN methods
  WITH name, methods ORDER BY scores DESC, name
  RETURN collect({name: name, methods: methods}) AS scored
}
UNWIND edges AS each
WITH each.edge AS e, [d IN scored WHERE each.old IN d.methods | d.name] AS datasets
SET e.datasets = datasets
