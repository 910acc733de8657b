// Deletes the markers whose keys are in $rows.
UNWIND $rows AS key MATCH (m:Marker {key: key}) DETACH DELETE m
