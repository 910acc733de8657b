// Roadmap edges (3.5) to the methods in $rows, from the older methods that their origin papers compare with.
// Edges follow one order of all methods, by date, so they can form no cycle.
UNWIND $rows AS key
MATCH (new:Marker {key: key})
MATCH (p:Paper {id: new.origin}) WHERE p.inCorpus
MATCH (p)-[own:USES]->(new)
// A paper's experiments are about its main method, not about the parts that it also names.
// t.title is 2 where the paper's title is named after the method.
WHERE EXISTS { (p)-[t:PROPOSES]->(new) WHERE t.title = 2 } OR NOT EXISTS {
  (p)-[more:USES]->(other:Method)
  WHERE other.origin = p.id AND other.effective
    AND (more.experiment > own.experiment OR EXISTS { (p)-[t:PROPOSES]->(other) WHERE t.title = 2 })
}
MATCH (p)-[u:USES]->(old:Method) WHERE old.effective AND old.origin <> p.id AND u.experiment > 0
// What a method improves on is seldom called a baseline, but its experiments keep coming back to it.
  AND (u.compared OR u.experiment >= 3 AND EXISTS { (new)-[:BUILDS_ON]->(old) })
MATCH (o:Paper {id: old.origin})
WHERE [o.year, coalesce(o.arxiv, ''), old.key] < [p.year, coalesce(p.arxiv, ''), new.key]
  AND (u.tables IS NOT NULL OR EXISTS { (p)-[:CITES]->(o) })
CREATE (old)-[:LED_TO {
  evidence: u.evidence, paper: p.id, page: u.page, inferred: false, within: old.cluster = new.cluster
}]->(new)
