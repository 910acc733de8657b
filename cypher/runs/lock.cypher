// Takes the writer's lock, for as long as the transaction stays open.
MATCH (l:MarkergraphLock) SET l.held = true
