// Deletes up to 50,000 relationships that an earlier analysis made. The limit bounds a transaction's memory.
MATCH ()-[r:LED_TO|IN_CLUSTER|IN_SCENE|TOUCHES|SPREADS_TO|OVERLAPS|INFLUENCES]->() WITH r LIMIT 50000 DELETE r
