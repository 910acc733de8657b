package link

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func linkAll(papers []*invent.Paper, corrections string, rows ...metadata.Row) *Graph {
	l := New()
	for _, p := range papers {
		l.Add(&p.Paper)
	}
	return l.Link(rows, corrections)
}

// users returns n papers that each do the same.
func users(n int, tag string, do func(*invent.Paper)) (papers []*invent.Paper) {
	for i := range n {
		p := invent.New(fmt.Sprint("User ", tag, invent.Word(i)), tag+invent.Word(i), 2020, "", "")
		do(p)
		papers = append(papers, p)
	}
	return papers
}

func markerNames(g *Graph) string {
	var all []string
	for _, m := range g.Markers {
		all = append(all, m.Name)
	}
	slices.Sort(all)
	return strings.Join(all, " | ")
}

func TestSpellings(t *testing.T) {
	a, b := invent.New("The first invented work", "Alpha", 2015, "", ""), invent.New("Another invented work", "Beta", 2017, "", "")
	type use struct {
		name string
		cite *invent.Paper
	}
	for _, c := range []struct {
		kind, want string
		uses       []use
	}{
		{"method", "LSTM", []use{{"LSTM", nil}, {"LSTMs", nil}, {"Long Short-Term Memory", nil}, {"the LSTM model", nil}}},
		{"method", "ResNet", []use{{"ResNet", a}, {"ResNet-50", a}, {"Resnet101", nil}}},
		{"method", "GPT-2 | GPT-3", []use{{"GPT-2", a}, {"GPT-3", b}}},
		{"method", "Faster R-CNN | R-CNN", []use{{"R-CNN", a}, {"RCNN", a}, {"Faster R-CNN", b}}},
		{"method", "PointNet | PointNet++", []use{{"PointNet", a}, {"PointNet++", b}}},
		{"method", "batch normalization", []use{{"batch normalization", a}, {"BatchNorm", nil}}},
		{"dataset", "ImageNet | MultiNLI | miniImageNet", []use{{"MultiNLI", a}, {"MNLI", a}, {"ImageNet", b}, {"miniImageNet", b}}},
		{"metric", "Inception score | IoU | mIoU", []use{{"mIoU", nil}, {"IoU", nil}, {"mean IoU", nil}, {"Inception score", nil}}},
		{"method", "", []use{{"our model", nil}, {"the baseline", nil}}},
		{"dataset", "CIFAR-10 | CIFAR-100", []use{{"CIFAR-10", a}, {"CIFAR10", a}, {"CIFAR-100", a}}},
		{"dataset", "COCO", []use{{"COCO", a}, {"MS COCO", a}, {"COCO 2017", a}}},
		{"dataset", "FB15k | FB15k-237 | MNIST", []use{{"FB15k", a}, {"FB15k-237", b}, {"MNIST dataset", nil}}},
		{"metric", "F1 | accuracy", []use{{"F1", nil}, {"macro F-score", nil}, {"accuracy", nil}, {"top-1 accuracy", nil}}},
	} {
		var papers []*invent.Paper
		for i, u := range c.uses {
			papers = append(papers, users(9-i, invent.Word(i), func(p *invent.Paper) {
				p.Uses(c.kind, u.name, slices.DeleteFunc([]*invent.Paper{u.cite}, func(p *invent.Paper) bool { return p == nil })...)
			})...)
		}
		if got := markerNames(linkAll(papers, "")); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestHomonymsSplit(t *testing.T) {
	a, b := invent.New("Topics", "Alpha", 2003, "", ""), invent.New("Classes", "Beta", 1990, "", "")
	g := linkAll(slices.Concat(
		users(4, "A", func(p *invent.Paper) { p.Uses("method", "LDA", a).Defines("LDA", "latent Dirichlet allocation") }),
		users(2, "B", func(p *invent.Paper) { p.Uses("method", "LDA", b).Defines("LDA", "linear discriminant analysis") }),
		users(1, "C", func(p *invent.Paper) { p.Uses("method", "LDA").Mention("task", "sorting", "introduction", "", b) }),
	), "")
	if got := markerNames(g); got != "LDA | LDA (Beta 1990) | sorting" || g.Markers[1].Papers != 3 {
		t.Errorf("got %q, the lesser with %d papers", got, g.Markers[1].Papers)
	}
}

func TestAWordIsNotTheNameThatPunsOnIt(t *testing.T) {
	a := invent.New("Turning", "Alpha", 2019, "", "")
	g := linkAll(slices.Concat(
		users(6, "A", func(p *invent.Paper) { p.Uses("method", "RotatE", a) }), users(3, "B", func(p *invent.Paper) { p.Uses("method", "rotate") }),
	), "")
	if got := markerNames(g); got != "RotatE | rotate (other)" {
		t.Errorf("got %q", got)
	}
}

func TestWorks(t *testing.T) {
	const title = "Learning invented policies from data with many layers"
	for _, c := range []struct {
		title, author string
		same          bool
	}{
		{strings.ToUpper(title) + ".", "Alpha", true},
		{"Learning invented polices from data with many layers", "Alpha", true},
		{title, "Beta", false},
		{"Learning invented policies from video with many layers", "Alpha", false},
		{title + " II", "Alpha", false},
	} {
		g := linkAll([]*invent.Paper{invent.New(title, "Alpha", 2018, "", ""), invent.New(c.title, c.author, 2019, "", "")}, "")
		if same := len(g.Works) == 1; same != c.same {
			t.Errorf("%q by %s: same is %v", c.title, c.author, same)
		}
	}
}

func TestMetadataOverrides(t *testing.T) {
	p := invent.New("A title", "Alpha", 2018, "US", "")
	g := linkAll([]*invent.Paper{p}, "", metadata.Row{Title: "a TITLE", Year: 2019, Venue: "Advances in Neural Information Processing Systems", Countries: []string{"FR"}}, metadata.Row{DOI: "10.1/none"})
	if w := g.Works[0]; w.Year != 2019 || w.Venue != "NeurIPS" || w.Tier() != "A" || w.FirstCountry != "FR" || len(g.Unmatched) != 1 {
		t.Errorf("got %+v, unmatched %v", w, g.Unmatched)
	}
}

func correctable() []*invent.Paper {
	return users(3, "A", func(p *invent.Paper) {
		p.Uses("method", "ZorbNet").Uses("method", "ZorbNet-50").Uses("method", "Quux").Uses("method", "QX").Uses("dataset", "Junk").Uses("metric", "flux")
	})
}

func TestCorrections(t *testing.T) {
	g := linkAll(correctable(), "# mine\r\nsplit ZorbNet-50\nMerge QX -> Quux\nrename metric: flux => Flux Rate\nignore \"Junk\"\norigin Quux => User AAaq\nignore Nothing\nbogus")
	if got := markerNames(g); got != "Flux Rate | Quux | ZorbNet | ZorbNet-50" {
		t.Errorf("got %q", got)
	}
	if len(g.Problems) != 2 || !strings.HasPrefix(g.Problems[0], "line 7:") || !strings.HasPrefix(g.Problems[1], "line 8:") {
		t.Errorf("problems: %q", g.Problems)
	}
	pins := func(w *Work) bool { return slices.Contains(w.proposals, proposal{key: "method:quux", pinned: true}) }
	if i := slices.IndexFunc(g.Works, pins); i < 0 || !strings.HasPrefix(g.Works[i].Title, "User AAaq") {
		t.Error("the origin is not pinned")
	}
}

func FuzzCorrections(f *testing.F) {
	f.Add("merge QX => Quux\nmerge Quux => QX\nsplit ZorbNet-50\nrename Junk => flux\nignore method: Quux\norigin flux => x")
	f.Fuzz(func(t *testing.T, text string) {
		g, seen := linkAll(correctable(), text), map[string]bool{}
		for _, m := range g.Markers {
			if name := m.Kind.String() + m.Name; seen[m.Key] || seen[name] {
				t.Fatalf("%s is there twice", m.Key)
			} else {
				seen[m.Key], seen[name] = true, true
			}
		}
	})
}
