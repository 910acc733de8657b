package server

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// The variables that override the sizes. docker/compose.yaml reads the same two.
const (
	heapVariable      = "MARKERGRAPH_NEO4J_HEAP"
	pageCacheVariable = "MARKERGRAPH_NEO4J_PAGECACHE"
)

// In MB, for the heap and again for the page cache.
const (
	smallShare = 512  // leaves a small machine room for a transaction of many papers
	largeShare = 2500 // keeps an idle server from holding much of a large machine
)

// sizes is Neo4j's memory, in MB.
type sizes struct{ heap, pageCache uint64 }

// sizesFor shares out the available bytes. Neo4j refuses to start if heap and page cache together exceed them.
func sizesFor(available uint64) (sizes, error) {
	total := available >> 20
	usual := total / 8 // heap and cache together take a quarter, which leaves room for the reading of papers
	most := total / 4  // and never over half, however small the machine
	share := min(max(usual, smallShare), largeShare, most)
	heap, err := megabytes(heapVariable, share)
	if err != nil {
		return sizes{}, err
	}
	pageCache, err := megabytes(pageCacheVariable, share)
	if err != nil {
		return sizes{}, err
	}
	if heap+pageCache > total {
		return sizes{}, fmt.Errorf("a heap of %d MB and a page cache of %d MB do not fit in the %d MB here; lower %s or %s",
			heap, pageCache, total, heapVariable, pageCacheVariable)
	}
	return sizes{heap: heap, pageCache: pageCache}, nil
}

var sizePattern = regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) ?([mg])i?b?$`)

// megabytes reads a size such as 800m or 1.5GB from a variable.
func megabytes(variable string, unset uint64) (uint64, error) {
	value := strings.TrimSpace(os.Getenv(variable))
	if value == "" {
		return unset, nil
	}
	var size float64
	if m := sizePattern.FindStringSubmatch(strings.ToLower(value)); m != nil {
		size, _ = strconv.ParseFloat(m[1], 64)
		if m[2] == "g" {
			size *= 1024
		}
	}
	if size < 1 {
		return 0, fmt.Errorf("%s is %q; give a size such as 800m or 2g", variable, value)
	}
	return uint64(size), nil
}
