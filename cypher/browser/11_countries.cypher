// What each country introduced
MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(:Paper)-[:FROM {first: true}]->(c:Country)
WITH c, m ORDER BY m.papers DESC
RETURN c.name AS country, count(m) AS markers, collect(m.name)[..5] AS most_used ORDER BY markers DESC
