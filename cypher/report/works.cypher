// The papers whose ids are in $ids.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
RETURN p.title, p.year, p.authors[0], p.doi, p.arxiv
