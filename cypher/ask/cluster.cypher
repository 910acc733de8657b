// The members of cluster $id.
MATCH (c:Cluster {id: $id})<-[:IN_CLUSTER]-(m)
RETURN c.id AS cluster, m.name AS name, m.papers AS papers, m.originYear AS origin_year
ORDER BY papers DESC, name
