// The loaded papers, the latest first, each with its first author, its scene cluster and the hash of its file.
MATCH (p:Paper {inCorpus: true})
OPTIONAL MATCH (p)-[:AFFILIATED {first: true}]->(i)
RETURN p.id AS id, p.title AS title, p.year AS year, p.venue AS venue, head([(p)-[:IN_SCENE]->(c) | c.id]) AS scene,
       head(p.authors) AS author, p.doi AS doi, p.arxiv AS arxiv, p.file AS file, p.hashes[0] AS hash, p.country AS country,
       p.venueSource = 'citing papers' AS venue_cited, i.name AS institution, i.sector AS sector
ORDER BY coalesce(year, 0) DESC, title, id
