// The figures of the last analysis on the loaded papers.
MATCH (p:Paper {inCorpus: true})
RETURN p.id AS id, p {.scene, .newMethods, .newDatasets, .newIndependentMethods, .newIndependentDatasets} AS properties
