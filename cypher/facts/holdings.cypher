// Each loaded paper, with what identifies it and the newest version on arXiv that one of its files states.
MATCH (p:Paper {inCorpus: true})
OPTIONAL MATCH (s:Source) WHERE s.hash IN p.hashes
WITH p, max(s.arxivVersion) AS version
RETURN p.title AS title, p.doi AS doi, p.arxiv AS arxiv, p.authors[..1] AS authors, p.files AS files, version ORDER BY p.id
