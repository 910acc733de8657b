package report

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/ask"
)

func TestPackNamesEachFieldOnce(t *testing.T) {
	type item struct {
		ID      string
		ByYears []ask.YearCount
		Names   []string
	}
	got, err := pack(nil, []item{{ID: "a", ByYears: []ask.YearCount{{Year: 2020, Papers: 3}}, Names: []string{"x"}}, {ID: "b"}})
	const want = `{"columns":[{"name":"id"},{"name":"byYears","columns":[{"name":"year"},{"name":"papers"}]},{"name":"names"}],` +
		`"rows":[["a",[[2020,3]],["x"]],["b",[],[]]]}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheScriptDeclaresTheFieldsThatItGets(t *testing.T) {
	declared, err := os.ReadFile("page/types.d.ts")
	details, failed := os.ReadFile("page/details_types.d.ts")
	if declared = append(declared, details...); err != nil || failed != nil {
		t.Fatal(err, failed)
	}
	for name, value := range map[string]any{
		"Data": Page{}, "Figure": Figure{}, "Marker": Marker{}, "YearCount": ask.YearCount{}, "Work": ask.Work{},
		"PaperDetails": PaperDetails{}, "Use": Use{}, "MainScore": MainScore{}, "MarkerDetails": MarkerDetails{}, "User": User{},
		"Vote": ask.Vote{}, "Board": Board{}, "Row": Row{}, "Score": Score{}, "Descent": Descent{},
		"Paper": Paper{}, "Scene": ask.Scene{}, "Cluster": Cluster{}, "Edge": Edge{},
	} {
		body := regexp.MustCompile(`(?s)interface ` + name + ` \{.*?\n\}`).Find(declared)
		columns := columnsOf(reflect.TypeOf(value))
		if fields := strings.Count(string(body), "\n") - 1; fields != len(columns) {
			t.Errorf("%s declares %d fields, and gets %d", name, fields, len(columns))
		}
		for _, c := range columns {
			if !regexp.MustCompile(`\n  ` + c.Name + `\??:`).Match(body) {
				t.Errorf("%s lacks %s", name, c.Name)
			}
		}
	}
}

func TestNoTextOfAPaperStandsInThePage(t *testing.T) {
	var out strings.Builder
	page := &Page{Works: []ask.Work{{Title: "A hostile title"}}}
	if err := page.Write(&out, Stamp("now")); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(out.String(), "hostile") || !strings.Contains(out.String(), Stamp("now")) {
		t.Error("the page holds the title, or lacks its stamp")
	}
}
