package judge

import (
	"fmt"
	"math"
	"strings"
)

// vector is the numeric features of a name, as they are added. Each method takes the names of its values, parted by spaces.
// One name stands for a run of values.
type vector struct {
	values []float32
	naming bool // only then are the names kept
	names  []string
}

func (x *vector) name(sort, names string, values int) {
	if !x.naming {
		return
	}
	if values > 1 && !strings.Contains(names, " ") {
		names = fmt.Sprintf("%s[%d]", names, values)
	}
	for name := range strings.FieldsSeq(names) {
		x.names = append(x.names, sort+":"+name)
	}
}

func (x *vector) flags(names string, all ...bool) {
	x.name("flag", names, len(all))
	for _, is := range all {
		if is {
			x.values = append(x.values, 1)
		} else {
			x.values = append(x.values, 0)
		}
	}
}

// counts adds each count on a scale where the step from none to one matters most.
func (x *vector) counts(names string, all ...int) {
	x.name("count", names, len(all))
	for _, n := range all {
		x.values = append(x.values, float32(math.Log1p(float64(n))/2))
	}
}

func (x *vector) shares(names string, of int, all ...int) {
	x.name("share", names, len(all))
	for _, n := range all {
		x.values = append(x.values, float32(n)/float32(max(of, 1)))
	}
}

func (x *vector) embedding(name string, values []float32) {
	x.name("embedding", name, len(values))
	x.values = append(x.values, values...)
}
