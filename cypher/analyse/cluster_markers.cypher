// The effective markers, with their origins.
MATCH (m:Marker {effective: true})
OPTIONAL MATCH (o:Paper {id: m.origin})
RETURN m.key, m.name, m.kind, m.papers, o.id, o.title ORDER BY m.key
