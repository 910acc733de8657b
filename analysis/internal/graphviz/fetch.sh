#!/bin/sh
# Copies the build of Graphviz 12.1.2 out of the Go module that publishes it.
set -eu
module=github.com/goccy/go-graphviz@v0.2.10
(cd / && go mod download "$module")
gzip -9 -n <"$(go env GOMODCACHE)/$module/internal/wasm/graphviz.wasm" >graphviz.wasm.gz
