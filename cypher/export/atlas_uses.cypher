// For each loaded paper, its year and the keys of the markers that it uses.
MATCH (p:Paper {inCorpus: true})
RETURN p.year AS year, [(p)-[:USES]->(m) | m.key] AS keys
