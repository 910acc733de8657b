// The papers whose ids are in $ids, in that order. Only one that is loaded gives its id.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
RETURN p.title AS title, p.year AS year, head(p.authors) AS author, p.doi AS doi, p.arxiv AS arxiv,
       CASE WHEN p.inCorpus THEN id END AS id
