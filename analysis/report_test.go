package analysis

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestTheReportShowsTheBestSentenceOfAllUsers(t *testing.T) {
	// Each marker's one cited sentence is in another paper, so no order of reading finds them all among its first.
	const users = 30
	var papers []*invent.Paper
	for i := range users {
		p := invent.New("A study of "+invent.Word(i), invent.Word(i), 2020, "", "")
		for j := range users {
			p.Uses("method", invent.Word(j)+"Net")
		}
		p.Sentences[i] = fmt.Sprintf("The best sentence on %sNet [1].", invent.Word(i))
		papers = append(papers, p)
	}
	var page strings.Builder
	if err := built(t, Options{Seed: 1}, papers...).Report(t.Context(), &page, "test"); err != nil {
		t.Fatal(err)
	}
	if got := strings.Count(dataOf(t, page.String()), "The best sentence on"); got != users {
		t.Errorf("the report has %d of the %d best sentences", got, users)
	}
}

// dataOf returns the JSON that a report carries.
func dataOf(t *testing.T, page string) string {
	t.Helper()
	encoded := regexp.MustCompile(`H4sI[A-Za-z0-9+/=]+`).FindString(page) // gzip's first bytes, in Base64
	packed, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(packed)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
