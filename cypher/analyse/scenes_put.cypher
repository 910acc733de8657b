// Creates the scenes in $rows: each a dataset with a cluster of metrics.
UNWIND $rows AS row
MATCH (c:Cluster {id: row.cluster})
CREATE (:Scene {key: row.key, name: row.name, papers: row.papers})-[:IN_CLUSTER]->(c)
