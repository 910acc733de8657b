// Puts markers into clusters. $rows: pairs of a key and a cluster's id.
UNWIND $rows AS row
MATCH (m:Marker {key: row[0]}), (c:Cluster {id: row[1]})
CREATE (m)-[:IN_CLUSTER]->(c) SET m.cluster = c.id
