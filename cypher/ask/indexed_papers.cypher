// The loaded papers, with their years.
MATCH (p:Paper {inCorpus: true}) RETURN p.id AS id, p.year AS year
