// Puts markers into clusters. $rows: a marker's key and its cluster's id.
UNWIND $rows AS row
MATCH (m:Marker {key: row.key}), (c:Cluster {id: row.cluster})
CREATE (m)-[:IN_CLUSTER]->(c) SET m.cluster = c.id
