package ask

import (
	"fmt"
	"strings"
	"testing"
)

func TestFindInstitution(t *testing.T) {
	all := []institution{{Name: "Massachusetts Institute of Technology", ROR: "https://ror.org/042nb2s44"}, {Name: "Kite College"}}
	for name, want := range map[string]string{
		"kite college": "Kite College <nil>", "MIT": "Technology <nil>", "042nb2s44": "Technology <nil>",
		"https://ror.org/042nb2s44": "Technology <nil>", "Kite": "did you mean Kite College?", "Kite Colege": "did you mean Kite College?",
		"Zorb": `no institution is called "Zorb"`,
	} {
		if got := fmt.Sprintln(findInstitution(all, name)); !strings.HasSuffix(got, want+"\n") {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
	}
}
