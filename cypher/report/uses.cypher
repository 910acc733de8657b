// What each loaded paper uses.
MATCH (p:Paper {inCorpus: true})
RETURN p.id, p.year, [(p)-[:USES]->(m) WHERE m.papers >= $least | m.key]
