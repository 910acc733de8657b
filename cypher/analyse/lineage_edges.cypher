// All roadmap edges, parents before their children.
MATCH (a)-[:LED_TO]->(b)
MATCH (o:Paper {id: b.origin})
RETURN a.key AS parent, b.key AS child ORDER BY o.year, coalesce(o.arxiv, ''), child
