// Deletes the clusters and scenes whose properties this analysis has taken away.
MATCH (n:Cluster|Scene) WHERE n.name IS NULL DETACH DELETE n
