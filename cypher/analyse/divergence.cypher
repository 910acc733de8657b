// Jensen-Shannon divergence, in bits, between scene clusters as distributions over papers. It is 1 for
// clusters that share no paper, so only the others get a relationship, and only shared papers need a term.
MATCH (a)<-[ta:TOUCHES]-(paper)-[tb:TOUCHES]->(b) WHERE a.id < b.id
WITH a, b, ta.scenes AS na, tb.scenes AS nb, count(*) AS papers
WITH a, b, papers, 1.0 * na / a.occurrences AS p, 1.0 * nb / b.occurrences AS q
// A fixed order of addition gives the same last digit every time.
ORDER BY p, q
WITH a, b, sum(papers * (p * log(p / (p + q)) + q * log(q / (p + q)))) AS shared
RETURN a.id AS `from`, b.id AS `to`, {divergence: abs(1 + shared / (2 * log(2)))} AS properties
