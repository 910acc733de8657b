// Every paper, loaded or only cited.
MATCH (p:Paper)
WITH p ORDER BY p.id
RETURN p.id AS id, p.title AS title, p.authors AS authors, p.year AS year, p.yearSource AS year_source,
       p.venue AS venue, p.venueSource AS venue_source, p.country AS country,
       COLLECT { MATCH (p)-[:FROM]->(c) RETURN c.code ORDER BY c.code } AS countries, p.doi AS doi, p.arxiv AS arxiv,
       p.inCorpus AS in_corpus, p.file AS file, p.scene AS scene
