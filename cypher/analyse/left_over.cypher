// How many relationships and nodes of an earlier analysis remain.
RETURN COUNT { ()-[:LED_TO]->() } + COUNT { ()-[:IN_CLUSTER]->() } + COUNT { ()-[:IN_SCENE]->() } + COUNT { ()-[:TOUCHES]->() } +
       COUNT { ()-[:SPREADS_TO]->() } + COUNT { ()-[:OVERLAPS]->() } + COUNT { ()-[:INFLUENCES]->() } AS relationships,
       COUNT { (:Cluster) } + COUNT { (:Scene) } AS nodes
