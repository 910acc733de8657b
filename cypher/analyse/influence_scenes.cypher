// The terms of formula (1): pairs of a paper and the origin, in another scene cluster, of a method that it uses within three years.
MATCH (m:Method)-[:ORIGINATES_IN]->(o) WHERE m.effective AND o.scene IS NOT NULL
MATCH (m)<-[:USES]-(p) WHERE p.scene <> o.scene AND o.year <= p.year <= o.year + 3
WITH DISTINCT o, p
WITH o.scene AS origin, p.scene AS user, count(*) AS pairs
MATCH (a:Cluster {id: origin}), (b:Cluster {id: user})
OPTIONAL MATCH (a)-[overlap:OVERLAPS]-(b)
RETURN origin AS `from`, user AS `to`, {pairs: pairs, divergence: coalesce(overlap.divergence, 1.0)} AS properties
