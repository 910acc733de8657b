// For each scene cluster, the methods behind the pairs of analyse/influence_scenes, the most used first.
MATCH (m:Marker {effective: true}) WHERE m.originScene IS NOT NULL
MATCH (m)-[:ORIGINATES_IN]->(o)
WITH m, m.originScene AS source, m.name AS method, o.year AS year
MATCH (m)<-[:USES]-(p) WHERE year <= p.year <= year + 3 AND p.scene <> source
WITH p.scene AS scene, source, method, count(*) AS papers ORDER BY papers DESC, method, source
RETURN scene, collect({source: source, method: method}) AS taken_up
