// The ids of the loaded papers.
MATCH (p:Paper {inCorpus: true}) RETURN p.id AS id ORDER BY id
