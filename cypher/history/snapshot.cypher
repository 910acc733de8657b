// What the graph was at the end of the last analysis, as compressed JSON.
MATCH (g:Markergraph) WHERE g.snapshot IS NOT NULL RETURN g.snapshot
