// The sentences behind a dataset's uses
MATCH (d:Dataset {effective: true}) WITH d ORDER BY d.papers DESC LIMIT 1
MATCH (p:Paper)-[u:USES]->(d)
RETURN d.name AS dataset, p.title AS paper, u.evidence AS sentence LIMIT 25
