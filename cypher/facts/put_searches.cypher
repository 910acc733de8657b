// Replaces the searches that the user follows. The graph does not depend on them, so its generation stays. $searches: JSON.
MATCH (g:Markergraph) SET g.searches = $searches
