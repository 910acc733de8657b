// What builds on the method that has the most children
MATCH (m:Method)<-[:BUILDS_ON]-()
WITH m, count(*) AS children ORDER BY children DESC, m.key LIMIT 1
MATCH path = (m)<-[:BUILDS_ON*1..2]-()
RETURN path LIMIT 100
