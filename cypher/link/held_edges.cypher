// The relationships that linking gave the papers in $ids, with their properties in the order of link/put_edges.
UNWIND $ids AS id
MATCH (:Paper {id: id})-[r:USES|CITES|PROPOSES|FROM|PUBLISHED_IN]->(n)
RETURN id, type(r), coalesce(n.key, n.id, n.code, n.name), CASE type(r)
  WHEN 'USES' THEN [r.methodology, r.experiment, r.forms, r.evidence, r.compared, r.tables]
  WHEN 'CITES' THEN [r.markers, r.evidence]
  WHEN 'PROPOSES' THEN [r.title, r.claim, r.pinned]
  WHEN 'FROM' THEN [r.first]
  ELSE []
END, elementId(r)
