// For each triple in $rows of a marker's key and two papers' ids, those papers' sentences on it.
UNWIND $rows AS row
UNWIND row[1..] AS id
MATCH (p:Paper {id: id}), (m:Marker {key: row[0]})
MATCH (p)-[u:USES]->(m)
RETURN row[0], id, u.evidence
