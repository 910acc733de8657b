// The ids of the loaded papers.
MATCH (p:Paper {inCorpus: true}) RETURN p.id ORDER BY p.id
