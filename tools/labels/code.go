package labels

import (
	"os"
	"slices"
	"strings"
)

// Code is the labelled addresses of a paper's own code or project page. Any other that it gives is not its own.
type Code struct {
	File string // PART/FOLDER/NAME
	Own  []string
}

// ReadCode reads lines of a paper, and then a tab before each of its own addresses. A line that starts with # is a comment.
func ReadCode(file string) (all []Code, err error) {
	data, err := os.ReadFile(file)
	for line := range strings.Lines(string(data)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); fields[0] != "" && !strings.HasPrefix(line, "#") {
			all = append(all, Code{File: fields[0], Own: fields[1:]})
		}
	}
	return all, err
}

// Has reports whether an address is one of the paper's own, whatever its scheme, its letter case and a last "/" or ".git".
func (c Code) Has(address string) bool {
	return slices.ContainsFunc(c.Own, func(own string) bool { return bareAddress(own) == bareAddress(address) })
}

func bareAddress(address string) string {
	address = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(address)), "/"), ".git")
	for _, prefix := range []string{"https://", "http://", "www."} {
		address = strings.TrimPrefix(address, prefix)
	}
	return address
}

// CodeTotals are the figures of some papers' addresses.
type CodeTotals struct {
	Right     Share // the papers for which one address that is given is an own one, or that have none and get none
	Found     Share // the same, of the papers that have one
	Precision Share // the addresses given that are own ones
}

// Add counts a paper, and reports whether it is right and gets no address but its own.
func (t *CodeTotals) Add(c Code, given []string) bool {
	found, wrong := false, false
	for _, address := range given {
		own := c.Has(address)
		t.Precision.add(own, 1)
		found, wrong = found || own, wrong || !own
	}
	if len(c.Own) > 0 {
		t.Found.add(found, 1)
	}
	right := found || len(c.Own)+len(given) == 0
	t.Right.add(right, 1)
	return right && !wrong
}
