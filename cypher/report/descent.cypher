// Every edge of every lineage, with the columns and in the order of ask/lineage. The paper is given by its id.
MATCH (new)-[e:BUILDS_ON]->(old)
RETURN old.name AS `from`, new.name AS `to`, e.paper AS paper, e.page AS page, e.evidence AS evidence,
       old.originYear AS from_year, new.originYear AS to_year, old.papers AS from_papers, new.papers AS to_papers,
       old.key AS from_key, new.key AS to_key
ORDER BY `from`, `to`
