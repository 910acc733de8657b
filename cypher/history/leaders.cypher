// The first row of each benchmark that several papers share, for a snapshot.
MATCH (b:Benchmark) WHERE b.papers > 1
MATCH (b)<-[r:RANKS {place: 1}]-(p)
RETURN b.key AS benchmark, p.id AS paper, r.method AS method, r.scaled AS scaled
