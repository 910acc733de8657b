// The scenes of the last analysis.
MATCH (s:Scene) RETURN s.key AS id, s {.name, .papers} AS properties
