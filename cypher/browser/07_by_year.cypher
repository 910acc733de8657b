// A method's use, year by year
MATCH (m:Method {general: false}) WITH m ORDER BY m.papers DESC LIMIT 1
MATCH (p:Paper)-[:USES]->(m)
RETURN m.name AS method, p.year AS year, count(*) AS papers ORDER BY year
