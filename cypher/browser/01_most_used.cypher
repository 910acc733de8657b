// The most used methods, and the papers that introduced them
MATCH (m:Method {general: false}) WITH m ORDER BY m.papers DESC LIMIT 25
MATCH path = (m)-[:ORIGINATES_IN]->(:Paper)
RETURN path
