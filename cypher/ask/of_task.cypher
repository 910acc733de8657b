// Those of the datasets in $keys that belong to the task $task. A dataset belongs to the commonest main task of its users, and to those
// above it. Only a common task or $task itself takes part, so that a vague one such as "evaluation" does not win.
UNWIND $keys AS key
CALL {
  WITH key
  MATCH (:Marker {key: key})<-[:USES]-()-[:ADDRESSES {main: true}]->(t) WHERE t.partOf IS NOT NULL OR t.key = $task
  WITH t, count(*) AS papers
  RETURN t ORDER BY papers DESC, t.key LIMIT 1
}
WITH key, t WHERE EXISTS { (t)-[:PART_OF*0..]->(:Marker {key: $task}) }
RETURN key
