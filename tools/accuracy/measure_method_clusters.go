package main

import "context"

func init() {
	register(measure{
		name:  "method-clusters",
		about: "the clusters of methods, against gold/method-collections.csv",
		run:   measureMethodClusters,
	})
}

// leastMethodsOfCollection leaves out the collections that are too small to have a cluster of their own.
const leastMethodsOfCollection = 5

func measureMethodClusters(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/method-collections.csv", "method", "collection")
	if err != nil {
		return err
	}
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	markers, err := w.trace(ctx, "method", cells(gold, "method"))
	if err != nil {
		return err
	}
	type row struct{ Name, Cluster string }
	rows, err := query[row](ctx, w, "MATCH (m:Method {effective: true}) RETURN m.name AS name, m.cluster AS cluster")
	if err != nil {
		return err
	}
	clusterOf := map[string]string{}
	for _, row := range rows {
		clusterOf[row.Name] = row.Cluster
	}
	var members []member
	var assigned share
	seen := set{}
	for _, g := range gold { // a marker counts once, under the first collection that lists one of its names
		name := markers[g["method"]].Name
		cluster, effective := clusterOf[name]
		if !effective || seen[name] {
			continue
		}
		if seen[name] = true; assigned.add(cluster != "") {
			members = append(members, member{name: name, label: g["collection"], cluster: cluster})
		}
	}
	r.figure("effective methods with a cluster", "%v", assigned)
	return scoreClusters(r, "methods", inLargeLabels(members, leastMethodsOfCollection))
}
