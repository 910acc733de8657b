// What each loaded paper uses, of the markers that at least $least papers use.
MATCH (p:Paper {inCorpus: true})
RETURN p.id AS id, [(p)-[:USES]->(m) WHERE m.papers >= $least | m.key] AS markers
