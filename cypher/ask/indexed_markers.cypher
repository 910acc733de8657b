// The markers that two papers use, in no order, each with its origin and whether that is sure.
MATCH (m:Marker) WHERE m.papers >= 2
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.type AS type, m.papers AS papers, m.general AS general,
       m.origin AS origin, m.originStatus AS status
