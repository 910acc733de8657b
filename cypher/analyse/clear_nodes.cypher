// Deletes up to 50,000 nodes that an earlier analysis made. The limit bounds a transaction's memory.
MATCH (n:Cluster|Scene) WITH n LIMIT 50000 DETACH DELETE n
