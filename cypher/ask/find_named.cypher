// The markers whose keys are in $keys.
MATCH (m:Marker) WHERE m.key IN $keys
RETURN m.key, m.name, m.kind ORDER BY m.papers DESC, m.key
