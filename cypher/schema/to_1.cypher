// Format 1: what identifies each node.
CREATE CONSTRAINT markergraph_id IF NOT EXISTS FOR (n:Markergraph) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT markergraph_lock IF NOT EXISTS FOR (n:MarkergraphLock) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT run_id IF NOT EXISTS FOR (n:Run) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT source_hash IF NOT EXISTS FOR (n:Source) REQUIRE n.hash IS UNIQUE;
CREATE CONSTRAINT input_path IF NOT EXISTS FOR (n:Input) REQUIRE n.path IS UNIQUE;
CREATE CONSTRAINT paper_id IF NOT EXISTS FOR (n:Paper) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT marker_key IF NOT EXISTS FOR (n:Marker) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT country_code IF NOT EXISTS FOR (n:Country) REQUIRE n.code IS UNIQUE;
CREATE CONSTRAINT venue_name IF NOT EXISTS FOR (n:Venue) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT scene_key IF NOT EXISTS FOR (n:Scene) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT cluster_id IF NOT EXISTS FOR (n:Cluster) REQUIRE n.id IS UNIQUE;
CREATE INDEX paper_in_corpus IF NOT EXISTS FOR (n:Paper) ON (n.inCorpus);
CREATE INDEX marker_leading IF NOT EXISTS FOR (n:Marker) ON (n.leading);
CREATE INDEX marker_effective IF NOT EXISTS FOR (n:Marker) ON (n.effective);
