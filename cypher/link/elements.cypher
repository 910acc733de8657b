// The element ids of the papers whose ids are in $papers and of the markers whose keys are in $markers, in their order.
UNWIND $papers AS id OPTIONAL MATCH (n:Paper {id: id}) RETURN 'papers' AS list, collect(coalesce(elementId(n), '')) AS elements
UNION ALL
UNWIND $markers AS key OPTIONAL MATCH (n:Marker {key: key}) RETURN 'markers' AS list, collect(coalesce(elementId(n), '')) AS elements
