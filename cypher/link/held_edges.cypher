// The relationships that linking gave the papers in $ids.
UNWIND $ids AS id
MATCH (:Paper {id: id})-[r:USES|CITES|PROPOSES|FROM|PUBLISHED_IN]->(n)
RETURN id, type(r), coalesce(n.key, n.id, n.code, n.name), properties(r), elementId(r)
