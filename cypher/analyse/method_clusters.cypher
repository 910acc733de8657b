// The cluster of each method in $keys.
UNWIND $keys AS key MATCH (m:Marker {key: key}) RETURN key AS id, {cluster: m.cluster} AS properties
