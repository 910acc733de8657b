// The loaded paper that is cited most, and all that it uses
MATCH (p:Paper {inCorpus: true}) WITH p ORDER BY COUNT { (p)<-[:CITES]-() } DESC, p.title LIMIT 1
MATCH path = (p)-[:USES|FROM|PUBLISHED_IN]->(n) WHERE NOT coalesce(n.general, false)
RETURN path
