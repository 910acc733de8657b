// How many papers are loaded, and how many of them have no year.
MATCH (p:Paper {inCorpus: true}) RETURN count(*) AS papers, count(*) - count(p.year) AS no_year
