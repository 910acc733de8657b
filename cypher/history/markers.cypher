// The markers that are effective or have a clear origin, for a snapshot.
CALL {
  MATCH (m:Marker)-[:ORIGINATES_IN]->(o) RETURN m, o
  UNION ALL
  MATCH (m:Marker {effective: true}) WHERE NOT EXISTS { (m)-[:ORIGINATES_IN]->() } RETURN m, null AS o
}
WITH m, o WHERE NOT coalesce(m.general, false)
RETURN m.key AS key, m.kind AS kind, m.name AS name, m.effective AS effective, o.id AS origin, o.title AS origin_title, m.papers AS papers
