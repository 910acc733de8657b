// The figures of the last analysis on markers. Only effective and leading ones have any.
CALL {
  MATCH (m:Marker {effective: true}) RETURN m
  UNION
  MATCH (m:Marker {leading: true}) RETURN m
}
RETURN m.key AS id, m {.cluster, .leading, .independent, .spread, .influence, .influenced, .influenceRate,
                     .originScene, .originSceneInferred} AS properties
