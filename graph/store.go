package graph

import "github.com/markergraph/markergraph/internal/store"

func init() {
	store.Of = func(handle any) store.Reader {
		db := handle.(*DB)
		return store.Reader{Each: db.each, Read: db.read, Analysis: db.analysis, Generation: db.generation}
	}
	store.OfRun = func(handle any) store.Writer {
		r := handle.(*Run)
		return store.Writer{Reader: store.Of(r.DB), Write: r.write, WriteRows: r.writeRows, Record: r.record, Analyse: r.analyse}
	}
}
