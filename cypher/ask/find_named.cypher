// The markers whose keys are in $keys.
MATCH (m:Marker) WHERE m.key IN $keys
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.general AS general ORDER BY m.papers DESC, m.key
