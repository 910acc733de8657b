// Indexes for look-ups, and for people in Neo4j Browser.
CREATE FULLTEXT INDEX lookup IF NOT EXISTS FOR (n:Marker) ON EACH [n.lookup] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
CREATE FULLTEXT INDEX names IF NOT EXISTS FOR (n:Marker) ON EACH [n.name, n.aliases];
CREATE FULLTEXT INDEX titles IF NOT EXISTS FOR (n:Paper) ON EACH [n.title];
CREATE INDEX marker_name IF NOT EXISTS FOR (n:Marker) ON (n.name);
CREATE INDEX institution_name IF NOT EXISTS FOR (n:Institution) ON (n.name);
CREATE INDEX benchmark_key IF NOT EXISTS FOR (n:Benchmark) ON (n.key);
CREATE TEXT INDEX paper_search_text IF NOT EXISTS FOR (n:Paper) ON (n.searchText);
