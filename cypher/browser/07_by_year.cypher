// A method's share of the papers, year by year
MATCH (m:Method {effective: true}) WITH m ORDER BY m.papers DESC LIMIT 1
MATCH (p:Paper {inCorpus: true}) WHERE p.year IS NOT NULL
WITH m, p.year AS year, count(*) AS papers, count(CASE WHEN EXISTS { (p)-[:USES]->(m) } THEN 1 END) AS users
RETURN m.name AS method, year, users, papers, round(100.0 * users / papers) AS percent ORDER BY year DESC
