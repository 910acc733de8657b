// Every edge of every lineage, as ask/lineage has it, and with the keys of its methods.
MATCH (new)-[e:BUILDS_ON]->(old)
OPTIONAL MATCH (p:Paper {id: e.paper})
RETURN old.name AS `from`, new.name AS `to`, p.title AS paper, e.page AS page, e.evidence AS evidence,
       old.originYear AS from_year, new.originYear AS to_year, old.papers AS from_papers, new.papers AS to_papers,
       old.origin AS from_origin, new.origin AS to_origin, old.key AS from_key, new.key AS to_key, e.paper AS paper_id,
       coalesce(e.inferred, false) AS inferred, e.basis AS basis
ORDER BY `from`, `to`
