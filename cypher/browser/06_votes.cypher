// The works that papers cite for a method, and how often
MATCH (m:Method {general: false})-[:ORIGINATES_IN]->() WITH m ORDER BY m.papers DESC LIMIT 1
MATCH (:Paper)-[c:CITES]->(cited) WHERE m.key IN c.markers
RETURN m.name AS method, cited.title AS cited, count(*) AS votes ORDER BY votes DESC LIMIT 10
