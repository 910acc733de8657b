// The roadmap of the most used cluster that has one
MATCH (c:MethodCluster) WHERE EXISTS { (c)<-[:IN_CLUSTER]-()-[:LED_TO {within: true}]->() }
WITH c ORDER BY c.papers DESC LIMIT 1
MATCH (c)<-[:IN_CLUSTER]-(a)-[e:LED_TO {within: true}]->(b)
RETURN a, e, b LIMIT 100
