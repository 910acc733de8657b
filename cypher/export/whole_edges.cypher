// The relationships between the nodes of export/whole_nodes. A paper's scores on one dataset are one edge.
MATCH (a:Paper|Marker|Cluster)-[r:USES|CITES|FROM|AFFILIATED|PUBLISHED_IN|ORIGINATES_IN|IN_CLUSTER|IN_SCENE|BUILDS_ON|LED_TO|INFLUENCES]->(b)
WITH r, [n IN [a, b] | CASE
  WHEN n:Marker THEN n.key WHEN n:Paper THEN 'paper:' + n.id WHEN n:Cluster THEN 'cluster:' + n.id
  WHEN n:Country THEN 'country:' + n.code WHEN n:Institution THEN 'institution:' + n.name ELSE 'venue:' + n.name
END] AS ends
RETURN head(ends) AS source, last(ends) AS target, type(r) AS type, coalesce(r.methodology + r.experiment, r.votes, r.pairs, 1) AS weight
UNION ALL
MATCH (p:Paper)-[:REPORTS]->(d)
WITH p, d, count(*) AS scores
RETURN 'paper:' + p.id AS source, d.key AS target, 'REPORTS' AS type, scores AS weight
