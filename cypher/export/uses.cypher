// What the papers in $ids use.
UNWIND $ids AS paper
CALL { WITH paper MATCH (:Paper {id: paper})-[u:USES]->(m) RETURN u, m ORDER BY m.key }
RETURN paper, m.key AS marker, u.methodology AS methodology, u.experiment AS experiment,
       coalesce(u.compared, false) AS compared, u.forms AS forms, u.evidence AS evidence, u.role AS role, u.page AS page
