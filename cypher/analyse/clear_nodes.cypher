// Deletes up to 50,000 nodes that an earlier analysis made.
MATCH (n:Cluster|Scene) WITH n LIMIT 50000 DETACH DELETE n
