// The most used methods, and the papers that introduced them, where that is sure
MATCH (m:Method {effective: true}) WITH m ORDER BY m.papers DESC LIMIT 25
OPTIONAL MATCH (m)-[o:ORIGINATES_IN]->(origin)
RETURN m, o, origin
