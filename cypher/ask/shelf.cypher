// Each loaded paper, with all that names it.
MATCH (p:Paper {inCorpus: true})
RETURN p.id AS id, p.title AS title, p.doi AS doi, p.arxiv AS arxiv, p.hashes AS hashes
