package affiliation

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func described(all []Institution) string {
	var texts []string
	for _, i := range all {
		texts = append(texts, strings.TrimSpace(fmt.Sprint(i.Name, "/", i.Country, "/", i.Sector)))
	}
	return strings.Join(texts, "; ")
}

// All that has "Kite" in its name is invented.
func TestInstitutionsOfAnAuthor(t *testing.T) {
	for _, c := range []struct{ about, text, email, want string }{
		{"a department", "Dept. of Computing, The Hong Kong Polytechnic University", "", "Hong Kong Polytechnic University/HK/academia"},
		{"a centre of a university", "Kite Research Center, Tsinghua University, China", "", "Tsinghua University/CN/academia"},
		{"a school", "Stanford University School of Medicine", "", "Stanford University/US/academia"},
		{"a school that has a namesake", "School of Management, Fudan University, China", "", "Fudan University/CN/academia"},
		{"a comma in a name", "University of California, Los Angeles, CA", "", "University of California, Los Angeles/US/academia"},
		{"another spelling", "Shanghai Jiaotong Univ.", "", "Shanghai Jiao Tong University/CN/academia"},
		{"a branch", "Microsoft Research Asia, Beijing, China", "", "Microsoft/US/industry"},
		{"two in a line", "McGill University; Mila", "", "McGill University/CA/academia; Mila/CA/academia"},
		{"a namesake, by its address", "Northeastern University, Shenyang, China", "", "Northeastern University/CN/academia"},
		{"a namesake, by its domain", "Northeastern University", "a@northeastern.edu", "Northeastern University/US/academia"},
		{"a namesake, undecided", "Northeastern University", "", "Northeastern University//academia"},
		{"a piece of a name", "University of California", "a@ucla.edu", "University of California, Los Angeles/US/academia"},
		{"a longer name", "Nanjing University of Kites, China", "", "Nanjing University of Kites/CN/academia"},
		{"a word that is also a name", "Meta Learning Group, University of Kitefield, Norway", "", "University of Kitefield/NO/academia"},
		{"a legal form", "Kitefield Co., Ltd., Osaka, Japan", "", "Kitefield/JP/industry"},
		{"a company's own domain", "Kitefield AI Institute", "a@kitefield.ai", "Kitefield AI Institute//industry"},
		{"a bare name", "Kitefield, Paris, France", "", "Kitefield/FR/industry"},
		{"a hospital", "Department of Radiology, Kitefield Hospital, Norway", "", "Kitefield Hospital/NO/other"},
		{"only a laboratory", "Kite Vision Laboratory", "a@epfl.ch", "EPFL/CH/academia"},
		{"only a department", "Department of Computer Science", "a@gmail.com", ""},
		{"a person", "A. Phantom", "", ""},
	} {
		author := doc.Author{Email: c.email, Affiliations: []doc.Affiliation{{Text: c.text, Own: true}}}
		if got := described(institutionsOf(author)); got != c.want {
			t.Errorf("%s: %q is %q, want %q", c.about, c.text, got, c.want)
		}
	}
}

func TestTheFirstAuthorSharesAnOnlyInstitution(t *testing.T) {
	nowhere, mit, eth := doc.Author{}, doc.Author{Affiliations: at("MIT")}, doc.Author{Affiliations: at("ETH Zürich")}
	for want, authors := range map[string][]doc.Author{
		"1 true": {nowhere, mit, mit}, "2 false": {nowhere, mit, eth}, "2 true": {eth, mit}, "0 false": nil,
	} {
		if all, first := Institutions(&doc.Document{Authors: authors}); fmt.Sprint(len(all), first) != want {
			t.Errorf("got %v, first %v; want %s", all, first, want)
		}
	}
}

// A ROR id is six digits of Crockford's base 32 after a 0, and two check digits (ISO 7064, mod 97-10).
func TestKnownRORIdsHaveTheirCheckDigits(t *testing.T) {
	holders := map[string]string{}
	rows(known, func(row []string) {
		id := row[rorColumn]
		if id == "" {
			return
		}
		n := 0
		for _, digit := range id[:7] {
			n = 32*n + strings.IndexRune("0123456789abcdefghjkmnpqrstvwxyz", digit)
		}
		if check, _ := strconv.Atoi(id[7:]); check != 98-100*n%97 || holders[id] != "" {
			t.Errorf("%s has the id %s, which is mistyped or also that of %q", row[nameColumn], id, holders[id])
		}
		holders[id] = row[nameColumn]
	})
}

func TestAnyTextGivesNamedInstitutionsOrNone(t *testing.T) {
	pieces := strings.Fields("University of , ; ( ) Inc. Kite MIT ? @ 1 É. the China Lab & - . AI Hospital")
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text strings.Builder
		for range random.IntN(8) {
			text.WriteString(pieces[random.IntN(len(pieces))] + " ")
		}
		for _, i := range institutionsOf(doc.Author{Email: text.String(), Affiliations: []doc.Affiliation{{Text: text.String(), Own: true}}}) {
			if Key(i.Name) == "" {
				t.Fatalf("%q gives %+v", text.String(), i)
			}
		}
	}
}
