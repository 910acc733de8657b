// The loaded papers, for a snapshot.
MATCH (p:Paper {inCorpus: true})
OPTIONAL MATCH (s:Source) WHERE s.hash IN p.hashes
WITH p, max(s.arxivVersion) AS version
RETURN p.id AS id, p.title AS title, p.hashes AS hashes, version, p.added IS NOT NULL AS dated, p.arxiv AS arxiv, p.doi AS doi
