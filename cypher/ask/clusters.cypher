// The clusters of $kind, or of all kinds, the most used first.
MATCH (c:Cluster) WHERE $kind IS NULL OR c.kind = $kind
RETURN c.id AS id, c.kind AS kind, c.name AS name, c.size AS size, c.papers AS papers, c.members AS members
ORDER BY kind DESC, papers DESC, id
