// Formulas (2) and (3), for $methods, each given as {key, scene}, where that is the scene cluster of its origin.
// As in the formulas, a use counts within three years of the origin.
UNWIND $methods AS method
MATCH (m:Marker {key: method.key})-[:ORIGINATES_IN]->(o)
MATCH (m)<-[:USES]-(p) WHERE p.scene <> method.scene AND o.year <= p.year <= o.year + 3
WITH m, method.scene AS origin, p.scene AS user, count(*) AS papers
MATCH (:Cluster {id: origin})-[i:INFLUENCES]->(:Cluster {id: user})
WITH m, papers, i ORDER BY user
WITH m, sum(papers * i.divergence) AS degree, sum(papers) AS papers
RETURN m.key AS id, {influence: degree, influenced: papers, influenceRate: degree / papers} AS properties
