package roadmap

import "cmp"

// byDate is one order of all methods. Every edge follows it, so there is no cycle.
func (c *collection) byDate(a, b *Method) int {
	if a.Year != b.Year {
		return a.Year - b.Year
	}
	return cmp.Or(cmp.Compare(c.dateOf(a), c.dateOf(b)), cmp.Compare(a.Key, b.Key))
}

// dateOf orders the methods of one year.
func (c *collection) dateOf(m *Method) string { return cmp.Or(m.ArXiv, c.dates[m.Origin]) }

// dateOrigins puts each loaded origin that has no arXiv id just after the origins of its year that it cites.
func (c *collection) dateOrigins() {
	const rounds = 3 // a longer chain of citations within one year is rare, and two papers may cite each other
	c.dates = map[string]string{}
	origins := map[string]*Method{}
	for _, p := range c.papers {
		for _, u := range p.Uses {
			origins[u.Method.Origin] = u.Method
		}
	}
	for range rounds {
		later := map[string]string{}
		for _, p := range c.papers {
			own := origins[p.ID]
			if own == nil || own.ArXiv != "" {
				continue
			}
			for _, id := range p.Cites {
				if cited := origins[id]; cited != nil && cited.Year == own.Year {
					later[p.ID] = max(later[p.ID], c.dateOf(cited)+"+")
				}
			}
		}
		c.dates = later
	}
}
