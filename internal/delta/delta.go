// Package delta compares what the graph holds with what it should hold, so that only the difference is written.
//
// Linking and analysis work out everything anew in each run. Writing is what takes the time, and a new paper changes little.
package delta

// Rule says how a wanted T is compared with what is stored of it: a V, under the key K.
type Rule[T any, K comparable, V any] struct {
	Key  func(T) K
	Same func(wanted T, stored V) bool // nil if all under one key are the same
}

// Differing returns what is not stored, and what is stored otherwise. It only reads the map, so calls may run in parallel.
func (r Rule[T, K, V]) Differing(stored map[K]V, wanted []T) (added, changed []T) {
	for _, w := range wanted {
		if _, found, same := r.lookUp(stored, w); !found {
			added = append(added, w)
		} else if !same {
			changed = append(changed, w)
		}
	}
	return added, changed
}

// Subtract deletes from the map what is stored just as it is wanted, and returns the rest of the wanted, which must be written.
// What stays in the map is out of date, and must be dropped.
func (r Rule[T, K, V]) Subtract(stored map[K]V, wanted []T) (missing []T) {
	for _, w := range wanted {
		if key, _, same := r.lookUp(stored, w); same {
			delete(stored, key)
		} else {
			missing = append(missing, w)
		}
	}
	return missing
}

func (r Rule[T, K, V]) lookUp(stored map[K]V, wanted T) (key K, found, same bool) {
	key = r.Key(wanted)
	value, found := stored[key]
	return key, found, found && (r.Same == nil || r.Same(wanted, value))
}
