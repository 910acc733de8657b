// The loaded papers from $from to $to, the earliest first, each with its first author. $papers is a list of ids, or null for all.
MATCH (p:Paper {inCorpus: true})
WHERE ($papers IS NULL OR p.id IN $papers) AND ($from IS NULL OR p.year >= $from) AND ($to IS NULL OR p.year <= $to)
RETURN p.id AS id, p.title AS title, p.year AS year, p.authors[..1] AS authors, coalesce(p.code, []) AS code
ORDER BY year, toLower(title), id
