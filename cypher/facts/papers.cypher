// Each loaded paper, with all that names it.
MATCH (p:Paper {inCorpus: true})
RETURN p.title, p.hashes, [id IN [p.id, p.doi, p.arxiv] WHERE id IS NOT NULL] ORDER BY p.id
