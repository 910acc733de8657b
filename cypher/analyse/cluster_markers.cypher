// The effective markers, with their origins.
MATCH (m:Marker {effective: true})
OPTIONAL MATCH (o:Paper {id: m.origin})
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.papers AS papers, o.id AS origin, o.title AS origin_title ORDER BY key
