// Formulas (2) and (3), for the methods in $keys. As in the formulas, a use counts within three years of the origin.
UNWIND $keys AS key
MATCH (m:Marker {key: key})-[:ORIGINATES_IN]->(o) WHERE o.scene IS NOT NULL
MATCH (m)<-[:USES]-(p) WHERE p.scene <> o.scene AND o.year <= p.year <= o.year + 3
WITH m, o.scene AS origin, p.scene AS user, count(*) AS papers
MATCH (:Cluster {id: origin})-[i:INFLUENCES]->(:Cluster {id: user})
WITH m, papers, i ORDER BY user
WITH m, sum(papers * i.divergence) AS degree, sum(papers) AS papers
RETURN m.key AS id, {influence: degree, influenced: papers, influenceRate: degree / papers} AS properties
