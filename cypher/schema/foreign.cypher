// The labels of a node that someone else wrote under one of our labels. Asked of a database that has no state yet.
MATCH (n:Paper|Marker|Method|Dataset|Metric|Task|Country|Venue|Scene|Cluster|MethodCluster|MetricCluster|SceneCluster|Source|Input|Run|
        Benchmark|Institution)
WHERE NOT EXISTS { (:Markergraph) }
RETURN labels(n) LIMIT 1
