// For each paper in $ids: its main task, what it cites, and the effective markers that it uses.
// The lists after `used` go with it.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[u:USES]->(m) WHERE m.effective
  RETURN collect(m.key) AS used, collect(u.methodology) AS methodology, collect(u.experiment) AS experiment,
         collect(u.compared IS NOT NULL) AS compared, collect(u.main IS NOT NULL) AS main
}
RETURN id, p.title AS title, p.reader AS reader, [(p)-[:CITES]->(w) | w.id] AS cites,
       COUNT { (p)-[:USES {main: true}]->() } > 0 AS has_main, head([(p)-[:ADDRESSES {main: true}]->(t) | t.name]) AS task,
       used, methodology, experiment, compared, main
