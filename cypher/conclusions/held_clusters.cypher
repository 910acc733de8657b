// The clusters of the last analysis.
MATCH (c:Cluster) RETURN c.id AS id, c {.*, id: null} AS properties
