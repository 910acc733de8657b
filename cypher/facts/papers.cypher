// Each loaded paper, with all that names it.
MATCH (p:Paper {inCorpus: true})
RETURN p.title AS title, p.hashes AS hashes, [id IN [p.id, p.doi, p.arxiv] WHERE id IS NOT NULL] AS ids ORDER BY p.id
