// What each method builds on, with the sentence that shows it.
MATCH (child)-[e:BUILDS_ON]->(parent)
RETURN child.key AS method_key, parent.key AS parent_key, child.name AS method, parent.name AS parent,
       e.paper AS paper, e.page AS page, e.evidence AS evidence, coalesce(e.corrected, false) AS corrected
ORDER BY method_key, parent_key
