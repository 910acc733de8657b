// Edges to the methods in $rows whose origin papers are not loaded: from the older methods of their
// cluster that stand with them in a table of at least $least papers.
UNWIND $rows AS key
MATCH (new:Marker {key: key})
MATCH (:Paper {id: new.origin, inCorpus: false})
MATCH (new)<-[a:USES]-(p) WHERE a.tables IS NOT NULL
MATCH (p)-[b:USES]->(old)
WHERE b.tables IS NOT NULL AND old.cluster = new.cluster AND old.originYear < new.originYear AND any(t IN a.tables WHERE t IN b.tables)
WITH old, new, p, b ORDER BY p.id
WITH old, new, collect({paper: p, use: b}) AS tables WHERE size(tables) >= $least
WITH old, new, head(tables).paper AS p, head(tables).use AS b
CREATE (old)-[:LED_TO {evidence: b.evidence, paper: p.id, page: b.page, inferred: true, within: true}]->(new)
