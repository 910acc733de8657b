// The terms of formula (1): pairs of a paper and the origin, in another scene cluster, of a method that it uses within three years.
// $methods are given as {key, scene}, where that is the scene cluster of the origin.
UNWIND $methods AS method
MATCH (m:Marker {key: method.key})-[:ORIGINATES_IN]->(o)
MATCH (m)<-[:USES]-(p) WHERE p.scene <> method.scene AND o.year <= p.year <= o.year + 3
WITH DISTINCT method.scene AS origin, o, p
WITH origin, p.scene AS user, count(*) AS pairs
MATCH (a:Cluster {id: origin}), (b:Cluster {id: user})
OPTIONAL MATCH (a)-[overlap:OVERLAPS]-(b)
RETURN origin AS `from`, user AS `to`, {pairs: pairs, divergence: coalesce(overlap.divergence, 1.0)} AS properties
