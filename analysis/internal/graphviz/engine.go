// Package graphviz runs dot, Graphviz's layered layout, as WebAssembly. It sees no file and no network.
//
// The binary is that of github.com/goccy/go-graphviz. That module is not imported, since it compiles the binary whenever a program
// starts, and every command would wait for it. Here nothing happens before the first layout.
package graphviz

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"io"
	"path/filepath"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/markergraph/markergraph/internal/files/codecache"
	"github.com/markergraph/markergraph/internal/files/disk"
)

//go:generate ./fetch.sh
//go:embed graphviz.wasm.gz
var packed []byte

func binary() ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// engine is Graphviz, ready to be started any number of times.
type engine struct {
	runtime wazero.Runtime
	code    wazero.CompiledModule
}

// load compiles the binary, or finds it compiled. Compiling takes about a second, which an interpreter would spend on each picture.
var load = sync.OnceValues(func() (e *engine, err error) {
	ctx, cache := context.Background(), codecache.Folder(filepath.Join(disk.CacheFolder(""), "graphviz"))
	err = cache.Fill(ctx, func() (err error) {
		e, err = newEngine(ctx, cache)
		return err
	})
	if err != nil { // the cache may be full or read-only
		return newEngine(ctx, codecache.None)
	}
	return e, nil
})

func newEngine(ctx context.Context, cache codecache.Folder) (*engine, error) {
	config, err := cache.Configure(wazero.NewRuntimeConfig())
	if err != nil {
		return nil, err
	}
	wasm, err := binary()
	if err != nil {
		return nil, err
	}
	e := &engine{runtime: wazero.NewRuntimeWithConfig(ctx, config)}
	if e.code, err = e.runtime.CompileModule(ctx, wasm); err != nil {
		return nil, err
	}
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, e.runtime); err != nil {
		return nil, err
	}
	return e, e.refuseCallbacks(ctx)
}

// Compile does ahead of time what the first layout would wait for. That layout reports any failure.
func Compile() { _, _ = load() }

// refuseCallbacks supplies the functions through which the binary would call plugins that are written in Go. We add no such plugin.
func (e *engine) refuseCallbacks(ctx context.Context) error {
	const module = "env"
	host := e.runtime.NewHostModuleBuilder(module)
	for _, f := range e.code.ImportedFunctions() {
		if from, name, _ := f.Import(); from == module {
			refuse := api.GoFunc(func(context.Context, []uint64) { panic("there is no plugin for " + name) }) // it becomes the call's error
			host.NewFunctionBuilder().WithGoFunction(refuse, f.ParamTypes(), f.ResultTypes()).Export(name)
		}
	}
	_, err := host.Instantiate(ctx)
	return err
}
