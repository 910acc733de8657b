package snapshot

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
)

type node struct {
	flag    bool
	count   int32
	Name    string
	weights []float64
	pairs   [2]string
	Nothing struct{}
	next    *node
	others  []*node
	byName  map[string][]string
	when    time.Time // which marshals itself
	problem error
}

func randomNodes(random *rand.Rand, n int) []*node {
	all := make([]*node, n)
	for i := range all {
		all[i] = &node{flag: i%2 == 0, count: random.Int32(), Name: strings.Repeat("é", random.IntN(300)), pairs: [2]string{"", "b"}}
	}
	for _, one := range all {
		switch random.IntN(3) {
		case 0:
			one.weights, one.others, one.byName = []float64{}, []*node{}, map[string][]string{}
		case 1:
			one.next, one.others = all[random.IntN(n)], []*node{nil, all[random.IntN(n)]}
			one.weights, one.byName = []float64{random.Float64(), 1}, map[string][]string{"a": {"x", ""}, "b": nil}
			one.when = time.Unix(random.Int64N(1e9), 0).UTC()
		}
	}
	return all
}

func written(t *testing.T, values ...[]*node) []byte {
	t.Helper()
	var out bytes.Buffer
	w := NewWriter(&out)
	for i := range values {
		Write(w, &values[i])
	}
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestValuesComeBackWithTheirSharingAndTheirCycles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	values := [][]*node{randomNodes(random, 5), nil, randomNodes(random, 3000), randomNodes(random, 1)}
	data := append(written(t, values[:3]...), written(t, values[3])...)
	if len(data) < 2*chunkSize {
		t.Fatal("the values fill too few chunks")
	}
	r := NewReader(bytes.NewReader(data))
	for n, want := range values {
		var got []*node
		if err := Read(r, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("value %d differs: %v", n, err)
		}
		copyOf := map[*node]*node{}
		for i := range want {
			copyOf[want[i]] = got[i]
		}
		for i := range want {
			if got[i].next != copyOf[want[i].next] {
				t.Fatalf("node %d of value %d leads to a copy", i, n)
			}
		}
	}
	if err := Read(r, new([]*node)); !errors.Is(err, io.EOF) {
		t.Errorf("after the last: %v", err)
	}
}

func TestAStreamThatIsCutOffIsNoEnd(t *testing.T) {
	data := written(t, randomNodes(rand.New(rand.NewPCG(2, 1)), 3000))
	for _, length := range []int{1, 3, chunkSize, len(data) - 1} {
		if err := Read(NewReader(bytes.NewReader(data[:length])), new([]*node)); err == nil || errors.Is(err, io.EOF) {
			t.Errorf("with %d bytes: %v", length, err)
		}
	}
}

func TestAnInterfaceIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("an error was dropped silently")
		}
	}()
	written(t, []*node{{problem: io.EOF}})
}
