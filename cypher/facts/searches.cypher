// The searches that the user follows, as JSON.
MATCH (g:Markergraph) WHERE g.searches IS NOT NULL RETURN g.searches
