package markers

import (
	"cmp"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// checkpoints offers each checkpoint to its model, and adds the model's form if no paper spells it.
func (t *forest) checkpoints(try func(f, other *form) bool) {
	t.eachMember(marker.Method, vocab.WithoutCheckpoint, func(f *form, name string) {
		if !names.Generic(name) {
			model := t.findOrAddMethod(name)
			model.hasCheckpoints = try(f, model)
		}
	})
}

// hasNoCheckpoints objects to a tuning without a number, as in Self-Instruct, unless the rest is a well-known model.
func hasNoCheckpoints(_, model *form) bool { return !model.hasCheckpoints }

// findOrAddMethod returns the root for a method's name. If the name went to another kind, the method gets a form of its own.
func (t *forest) findOrAddMethod(name string) *form {
	f := t.findOrAdd(marker.Method, names.Fold(name))
	if f.kind != marker.Method {
		f = t.findOrAdd(marker.Method, f.key+senseMark+"model")
	}
	f.text = cmp.Or(f.text, name)
	return f
}
