// All roadmap edges, parents before their children.
MATCH (a)-[:LED_TO]->(b)
MATCH (o:Paper {id: b.origin})
RETURN a.key, b.key ORDER BY o.year, coalesce(o.arxiv, ''), b.key
