package graphviz

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

// PointsPerInch converts lengths: the DOT language gives sizes in inches.
const PointsPerInch = 72

// Across lays out a graph in the DOT language from top to bottom, and returns how far from the left each node's centre lies, in points.
// Nodes must have plain names, such as n1. Each call starts Graphviz afresh, so calls may run at once.
func Across(ctx context.Context, dot string) (map[string]float64, error) {
	plain, err := run(ctx, dot)
	if err != nil {
		return nil, fmt.Errorf("laying out the picture with Graphviz: %w", err)
	}
	centres := map[string]float64{}
	for line := range strings.Lines(plain) {
		if fields := strings.Fields(line); len(fields) > 2 && fields[0] == "node" { // node NAME X Y ...
			inches, err := strconv.ParseFloat(fields[2], 64)
			if err != nil {
				return nil, fmt.Errorf("reading the layout of Graphviz: %w", err)
			}
			centres[fields[1]] = inches * PointsPerInch
		}
	}
	return centres, nil
}

// run does what `dot -Tplain` does, through Graphviz's C functions.
func run(ctx context.Context, dot string) (string, error) {
	e, err := load()
	if err != nil {
		return "", err
	}
	var complaints strings.Builder
	module, err := e.runtime.InstantiateModule(ctx, e.code, wazero.NewModuleConfig().WithName("").WithStderr(&complaints))
	if err != nil {
		return "", err
	}
	defer module.Close(ctx) // which frees all that the C code has allocated

	c := &library{module: module}
	gvc := c.call(ctx, "gvContext")
	for _, plugin := range []string{"gvplugin_dot_layout_LTX_library", "gvplugin_core_LTX_library"} {
		c.call(ctx, "gvAddLibrary", gvc, module.ExportedGlobal(plugin).Get())
	}
	const wordSize = 4
	address, length := c.call(ctx, "calloc", 1, wordSize), c.call(ctx, "calloc", 1, wordSize)
	graph := c.call(ctx, "agmemread", c.text(ctx, dot))
	failed := graph == 0 ||
		c.call(ctx, "gvLayout", gvc, graph, c.text(ctx, "dot")) != 0 ||
		c.call(ctx, "gvRenderData", gvc, graph, c.text(ctx, "plain"), address, length) != 0
	if failed || c.err != nil {
		return "", errors.Join(c.err, errors.New(strings.TrimSpace(complaints.String())))
	}
	plain, _ := module.Memory().Read(c.word(address), c.word(length))
	return string(plain), nil
}

// library calls C functions. After a failure every call returns 0, and err says why.
type library struct {
	module api.Module
	err    error
}

func (l *library) call(ctx context.Context, name string, arguments ...uint64) uint64 {
	if l.err != nil {
		return 0
	}
	var results []uint64
	if results, l.err = l.module.ExportedFunction(name).Call(ctx, arguments...); len(results) == 0 {
		return 0
	}
	return uint64(api.DecodeU32(results[0]))
}

// text returns the address of a new C string.
func (l *library) text(ctx context.Context, s string) uint64 {
	address := l.call(ctx, "calloc", uint64(len(s)+1), 1)
	if l.err == nil && (address == 0 || !l.module.Memory().WriteString(uint32(address), s)) {
		l.err = errors.New("out of memory")
	}
	return address
}

func (l *library) word(address uint64) uint32 {
	n, _ := l.module.Memory().ReadUint32Le(uint32(address))
	return n
}
