// The node ids of the papers whose ids are in $papers and of the markers whose keys are in $markers, in their order.
// Element ids would do, but parsing them takes an eighth of the time that a relationship needs.
UNWIND $papers AS id OPTIONAL MATCH (n:Paper {id: id}) RETURN 'papers' AS list, collect(coalesce(id(n), -1)) AS ids
UNION ALL
UNWIND $markers AS key OPTIONAL MATCH (n:Marker {key: key}) RETURN 'markers' AS list, collect(coalesce(id(n), -1)) AS ids
