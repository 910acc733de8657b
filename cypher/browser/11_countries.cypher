// The methods and datasets that each country introduced. Origins that are not loaded have no country
MATCH (m:Method|Dataset {effective: true})-[:ORIGINATES_IN]->(origin)
OPTIONAL MATCH (origin)-[:FROM {first: true}]->(c:Country)
WITH coalesce(c.name, '(unknown)') AS country, m ORDER BY m.papers DESC
RETURN country, count(CASE WHEN m:Method THEN 1 END) AS methods, count(CASE WHEN m:Dataset THEN 1 END) AS datasets,
       collect(m.name)[..5] AS most_used ORDER BY methods DESC
