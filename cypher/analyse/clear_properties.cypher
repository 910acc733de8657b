// Takes the figures of an earlier analysis off markers, and off papers that have left the corpus.
MATCH (m:Marker) WHERE m.spread IS NOT NULL OR m.influence IS NOT NULL OR m.independent IS NOT NULL OR m.cluster IS NOT NULL
REMOVE m.spread, m.influence, m.influenceRate, m.influenced, m.independent, m.cluster;
MATCH (m:Marker {leading: true}) REMOVE m.leading;
MATCH (p:Paper {inCorpus: false}) WHERE p.datasets IS NOT NULL
REMOVE p.datasets, p.scene, p.newMethods, p.newDatasets, p.newIndependentMethods, p.newIndependentDatasets
