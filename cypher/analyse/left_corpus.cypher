// Takes the figures of an earlier analysis off the papers that have left the corpus.
MATCH (p:Paper {inCorpus: false}) WHERE p.datasets IS NOT NULL
REMOVE p.datasets, p.scene, p.newMethods, p.newDatasets, p.newIndependentMethods, p.newIndependentDatasets
