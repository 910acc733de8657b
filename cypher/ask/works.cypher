// The loaded papers, with what tells one from another.
MATCH (p:Paper {inCorpus: true})
RETURN p.id AS id, p.title AS title, p.authors[..1] AS authors, p.doi AS doi, p.arxiv AS arxiv
