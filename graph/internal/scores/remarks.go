package scores

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/markers"
)

// splitByLabel parts a table's scores by their labels, to which it adds the remarks that head its columns.
func (c *column) splitByLabel(heading map[string]bool) (parts []*column) {
	byHead, byKey := map[*head]*column{}, map[string]*column{}
	for _, s := range c.scores {
		if byHead[s.head] == nil {
			l := s.head.label
			for _, remark := range s.head.remarks {
				if heading[remark] {
					l.addConditions(remark)
				}
			}
			key := l.key(false)
			if byKey[key] == nil {
				byKey[key] = &column{label: l, table: c.table}
				parts = append(parts, byKey[key])
			}
			byHead[s.head] = byKey[key]
		}
		byHead[s.head].scores = append(byHead[s.head].scores, s)
	}
	return parts
}

// headingsOf returns the remarks that head each of a paper's blocks of scores. One that heads a column on a dataset
// also heads another table of that dataset, if it stands on all of its scores.
func headingsOf(blocks []*column) map[*column]map[string]bool {
	type remarkOn struct {
		remark  string
		dataset *markers.Marker
	}
	headings, anywhere := map[*column]map[string]bool{}, map[remarkOn]bool{}
	for _, c := range blocks {
		headings[c] = c.headingRemarks()
		for remark, heads := range headings[c] {
			if heads {
				anywhere[remarkOn{remark, c.dataset}] = true
			}
		}
	}
	for _, c := range blocks {
		for _, remark := range c.scores[0].head.remarks {
			lacks := func(s *score) bool { return !slices.Contains(s.head.remarks, remark) }
			if anywhere[remarkOn{remark, c.dataset}] && !slices.ContainsFunc(c.scores, lacks) {
				headings[c][remark] = true
			}
		}
	}
	return headings
}

// headingRemarks returns the remarks that most methods are scored both with and without, as they are with the subjects of a test.
// A remark on one method, such as its backbone, is none. Nor is any in an ablation, whose rows repeat a method by design.
func (c *column) headingRemarks() map[string]bool {
	methods, both, heading := c.byMethod(), map[string]int{}, map[string]bool{}
	for _, scores := range methods {
		with := map[string]int{}
		for _, s := range scores {
			for _, remark := range s.head.remarks {
				with[remark]++
			}
		}
		for remark, n := range with {
			if n < len(scores) {
				both[remark]++
				heading[remark] = 2*both[remark] > len(methods) && scores[0].Kind != ablation
			}
		}
	}
	return heading
}
