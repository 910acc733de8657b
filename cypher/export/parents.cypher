// What each method builds on, with the sentence that shows it, or with what it is inferred from.
MATCH (child)-[e:BUILDS_ON]->(parent)
RETURN child.key AS method_key, parent.key AS parent_key, child.name AS method, parent.name AS parent,
       e.paper AS paper, e.page AS page, e.evidence AS evidence, coalesce(e.corrected, false) AS corrected,
       coalesce(e.inferred, false) AS inferred, e.basis AS basis
ORDER BY method_key, parent_key
