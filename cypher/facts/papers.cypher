// Each loaded paper, with all that names it.
MATCH (p:Paper {inCorpus: true})
RETURN p.title, p.files, p.hashes, p.id, p.doi, p.arxiv ORDER BY p.id
