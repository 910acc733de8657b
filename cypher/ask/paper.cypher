// The headers of the loaded papers in $ids.
UNWIND $ids AS wanted
MATCH (p:Paper {id: wanted}) WHERE p.inCorpus
RETURN p.title AS title, p.authors AS authors, p.year AS year, p.venue AS venue, p.doi AS doi, p.arxiv AS arxiv,
       COLLECT { MATCH (p)-[f:FROM]->(c) RETURN c.code ORDER BY f.first DESC, c.code } AS countries,
       COUNT { (p)-[:CITES]->() } AS references, COUNT { (p)<-[:CITES]-() } AS cited_by,
       coalesce(p.warnings, []) AS warnings, p.abstract AS abstract, p.file AS file, p.id AS id, coalesce(p.code, []) AS code,
       COLLECT { MATCH (p)-[a:AFFILIATED]->(i) RETURN i.name ORDER BY a.first DESC, i.name } AS institutions
