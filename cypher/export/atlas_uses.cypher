// For each loaded paper, the keys of the markers that it uses.
MATCH (p:Paper {inCorpus: true})
RETURN [(p)-[:USES]->(m) | m.key] AS keys
