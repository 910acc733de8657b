// Package stage skips work whose inputs are as they were, as a build system does.
//
// A Stage is a function with one argument, which holds all its inputs. A Memory keeps its results under the digest of that argument.
// Declare a stage at the top level of its package: it then has nothing else to read, and no input can be forgotten.
// Stages that read the graph declare which of its layers they read: see neo.Layer.
package stage

import "context"

// Stage is work whose result follows from its input alone. Callers share a result, and must not change it.
type Stage[In, Out any] struct {
	Name string
	// Saved results outlast the process, in a file. Package snapshot says what they may hold.
	Saved bool
	Do    func(context.Context, In) (Out, error)
}

// Run returns the result for an input, from the memory if that has it. The memory may be nil.
func (s Stage[In, Out]) Run(ctx context.Context, m *Memory, in In) (Out, error) {
	return Kept[Out]{Name: s.Name, Saved: s.Saved}.One(m, Of(in), func() (Out, error) { return s.Do(ctx, in) })
}

// Kept names the results of a stage whose caller gives the digests of its inputs, such as one for each paper.
type Kept[Out any] struct {
	Name  string
	Saved bool // as in Stage
	// Single keeps only the latest result, which is large. Its file is not even unpacked for other inputs.
	Single bool
}

// All returns a result for each digest of inputs. Those that the memory lacks come from fill, which takes their places among the digests.
func (k Kept[Out]) All(m *Memory, inputs []Digest, fill func(places []int) ([]Out, error)) ([]Out, error) {
	if len(inputs) == 0 {
		return nil, nil
	}
	all, results := make([]Out, len(inputs)), k.shelfIn(m, inputs[0])
	var lacking []int
	for i, in := range inputs {
		var found bool
		if all[i], found = results.get(in); !found {
			lacking = append(lacking, i)
		}
	}
	if len(lacking) == 0 {
		return all, nil
	}
	made, err := fill(lacking)
	if err != nil {
		return nil, err
	}
	for n, i := range lacking {
		all[i] = made[n]
		results.put(inputs[i], made[n])
	}
	return all, nil
}

// Load reads the stage's file ahead of its first use. It is not for a Single result.
func (k Kept[Out]) Load(m *Memory) { k.shelfIn(m, 0) }

// One is All for a single result.
func (k Kept[Out]) One(m *Memory, inputs Digest, fill func() (Out, error)) (out Out, err error) {
	all, err := k.All(m, []Digest{inputs}, func([]int) ([]Out, error) {
		made, err := fill()
		return []Out{made}, err
	})
	if err != nil {
		return out, err
	}
	return all[0], nil
}

// At returns the items of a list at some places.
func At[T any](list []T, places []int) []T {
	items := make([]T, len(places))
	for n, i := range places {
		items[n] = list[i]
	}
	return items
}
