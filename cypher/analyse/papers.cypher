// For each paper in $ids, what it cites and the keys of the markers that it uses. The two counts of mentions go with `keys`.
// A graph that was linked before uses had roles has only `compared`.
UNWIND $ids AS id
OPTIONAL MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[u:USES]->(m)
  WITH m.key AS key, u.methodology AS methodology, u.experiment AS experiment, u.compared AS compared, u.main AS main,
       coalesce(u.role, 'baseline') AS role
  RETURN collect(key) AS keys, collect(methodology) AS methodology, collect(experiment) AS experiment,
         collect(CASE WHEN compared THEN key END) AS compared, collect(CASE WHEN main THEN key END) AS main,
         collect(CASE WHEN compared AND role = 'baseline' THEN key END) AS baselines
}
RETURN [(p)-[:CITES]->(w) | w.id] AS cites, keys, methodology, experiment, compared, main, baselines, p.links AS links
