// The papers whose ids are in $ids, in that order.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
RETURN p.title AS title, p.year AS year, head(p.authors) AS author, p.doi AS doi, p.arxiv AS arxiv
