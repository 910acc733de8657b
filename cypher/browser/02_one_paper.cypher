// One paper, and all that it uses
MATCH (p:Paper {inCorpus: true}) WITH p ORDER BY p.title LIMIT 1
MATCH path = (p)-[:USES|FROM|PUBLISHED_IN]->()
RETURN path
