// All institutions, those with the most papers first.
MATCH (i:Institution)
RETURN i.name AS name, i.ror AS ror ORDER BY COUNT { (i)<-[:AFFILIATED]-() } DESC, name
