package cluster

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// vector leaves out the zeros.
func vector(values ...float32) (v sparse.Vector) {
	for i, value := range values {
		if value != 0 {
			v = append(v, sparse.Entry{At: int32(i), Value: value})
		}
	}
	return v
}

func check(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// twoFields returns fields A and B, of six papers each, that share no marker. A last paper uses only a method of A.
func twoFields() (markers []Marker, papers []Paper) {
	kinds := append(slices.Repeat([]marker.Kind{marker.Method}, 4), marker.Dataset, marker.Dataset, marker.Metric, marker.Task)
	names := []string{"Net1", "Net2", "Net3", "Net4", "Big", "Small", "Gain", "Task"}
	for f, field := range []string{"A", "B"} {
		for i, kind := range kinds {
			markers = append(markers, Marker{Key: fmt.Sprint(kind, ":", field, names[i]), Name: field + names[i], Kind: kind})
		}
		for p := range 6 {
			counts := append(make([]float32, f*len(kinds)), 1, 1, 1, 1, 1, float32(p%2), 1, 1)
			papers = append(papers, Paper{ID: fmt.Sprint(field, p), Task: field + "Task", Uses: vector(counts...)})
		}
	}
	papers = append(papers, Paper{ID: "no scene", Uses: vector(0, 0, 0, 1)})
	for _, p := range papers {
		for _, e := range p.Uses {
			markers[e.At].Papers++
		}
	}
	return markers, papers
}

func TestRunRecoversFields(t *testing.T) {
	for _, plain := range []bool{false, true} {
		markers, papers := twoFields()
		o := Options{Seed: 1, Plain: plain, Words: &model.Vocabulary{}}
		clusters, placings := Run(markers, papers, o)
		var got []string
		for _, c := range clusters {
			name := c.Name
			if c.Kind == "method" { // its members are alike, so their order is chance
				name = name[:len("ANet")]
			}
			got = append(got, fmt.Sprintf("%s = %s: %d members, %d papers", c.ID, name, len(c.Members), c.Papers))
		}
		slices.Sort(got)
		check(t, "clusters", got, []string{
			"method:ANet4 = ANet: 4 members, 7 papers",
			"method:BNet1 = BNet: 4 members, 6 papers",
			"metric:AGain = AGain: 1 members, 6 papers",
			"metric:BGain = BGain: 1 members, 6 papers",
			"scene:ABig/AGain = ATask (ABig, ASmall): 2 members, 6 papers",
			"scene:BBig/BGain = BTask (BBig, BSmall): 2 members, 6 papers",
		})
		for i, p := range placings[:12] {
			check(t, "scene of "+papers[i].ID, p.Scene.Name[:1], papers[i].ID[:1])
			check(t, "scenes that it touches", p.Touches, map[*Cluster]int{p.Scene: 1 + i%2})
		}
		check(t, "a paper without a scene", placings[12], Placing{})
		if again, _ := Run(markers, papers, o); !reflect.DeepEqual(clusters, again) {
			t.Error("the same seed gave other clusters, or the input was changed")
		}
	}
}

func TestCountScalesThePublishedNumber(t *testing.T) {
	for papers, want := range map[int]int{122446: 500, 12245: 126, 1: 2} { // 500 · 0.1^0.6 is 125.6
		c := corpus{papers: make([]Paper, papers)}
		check(t, "default", c.count(0, publishedSceneClusters), want)
		check(t, "given", c.count(7, publishedSceneClusters), 7)
	}
}

func TestTerms(t *testing.T) {
	check(t, "terms", fmt.Sprintf("%q", terms("Deep Zorb-Nets")), `["deep" "zorb" "deep zorb" "net" "zorb net"]`)
}

// blocks returns items in blocks of equal rows, which are like no other block's. Each weighs as given.
func blocks(size int, weights ...float64) (grouping, []int) {
	g := grouping{weight: func(i int) float64 { return weights[i/size] }, random: rand.New(rand.NewPCG(1, 1))}
	var items []int
	for i := range size * len(weights) {
		g.rows = append(g.rows, sparse.Vector{{At: int32(i / size), Value: 1}})
		items = append(items, i)
	}
	return g, items
}

func sorted(groups [][]int) [][]int {
	slices.SortFunc(groups, slices.Compare)
	return groups
}

func TestOnlyGroupsOverThreeTimesTheMeanAreSplit(t *testing.T) {
	// Items 0 to 3 are one cluster of two halves, and weigh 4.
	g, items := blocks(2, 1, 1, 0.1)
	copy(g.rows, []sparse.Vector{vector(1, 0, 0, 0.7), vector(1, 0, 0, 0.7), vector(0, 1, 0, 0.7), vector(0, 1, 0, 0.7)})
	check(t, "just below", sorted(g.split(items, 2, 1.34, 1)), "[[0 1 2 3] [4 5]]")
	check(t, "just above", sorted(g.split(items, 2, 1.33, 1)), "[[0 1] [2 3] [4 5]]")
	check(t, "no splits left", sorted(g.split(items, 2, 1.33, 0)), "[[0 1 2 3] [4 5]]")
}

func TestLightItemsJoinTheNearestGroupAndShapeNone(t *testing.T) {
	// Items 10 to 14 are light, and far more like each other than like the heavy ones.
	g, items := blocks(5, 2, 2, 1.9)
	for i := 10; i < 15; i++ {
		g.rows[i] = append(g.rows[i], sparse.Entry{At: int32(i % 2), Value: 0.01})
	}
	check(t, "with a core", sorted(g.byCore(items, 2, 2)), "[[0 1 2 3 4 10 12 14] [5 6 7 8 9 11 13]]")
	check(t, "with too small a core", sorted(g.byCore(items, 3, 2)), "[[0 1 2 3 4] [5 6 7 8 9] [10 11 12 13 14]]")
}

func TestAMuchUsedMethodThatFitsPoorlyNamesNoCluster(t *testing.T) {
	c := corpus{markers: []Marker{{Name: "Common", Papers: 40}, {Name: "C", Papers: 8}, {Name: "A", Papers: 30}, {Name: "B", Papers: 20}}}
	check(t, "name", firstNames(c.mainMembers([]int{0, 1, 2, 3}, []float32{0.3, 0.7, 0.7, 0.7})), "A, B, C")
}

func TestMethodsAreClusteredWithinTheirFamilyOfTypes(t *testing.T) {
	c := corpus{markers: []Marker{{Type: marker.Model}, {Type: marker.Loss}, {Type: marker.Technique}, {Type: marker.Layer}}}
	check(t, "families", c.families([]int{0, 1, 2, 3}), "[[0 2] [1] [3]]")
}

func TestWhatFitsNoGroupStaysOutside(t *testing.T) {
	// Items 10 to 14 are light, and only item 10 is like any heavy one.
	g, items := blocks(5, 2, 2, 1)
	g.rows[10], g.leastFit = vector(0.6, 0, 0.8), 0.5
	check(t, "groups", sorted(g.byCore(items, 2, 2)), "[[0 1 2 3 4 10] [5 6 7 8 9]]")
	check(t, "a stray in a group", g.fitting([][]int{{0, 1, 2, 3, 5}}), "[[0 1 2 3]]")
}

func TestAGroupWithUnlikeHalvesIsParted(t *testing.T) {
	g, items := blocks(12, 1, 1)
	g.leastLikeness = 0.3
	check(t, "unlike", sorted(g.parted([][]int{items})), [][]int{items[:12], items[12:]})
	for i := range g.rows {
		g.rows[i] = append(g.rows[i], sparse.Entry{At: 2, Value: 1}).Scale(1)
	}
	check(t, "alike", g.parted([][]int{items}), [][]int{items})
}

func TestAMethodRivalsThoseThatItsOriginCompares(t *testing.T) {
	c := corpus{
		markers: []Marker{{Origin: "p"}, {}, {Origin: "not loaded"}},
		papers:  []Paper{{ID: "p", Compared: vector(0, 1)}},
	}
	both := vector(1, 1).Scale(1)
	check(t, "rivals", c.rivals([]int{0, 1, 2}), []sparse.Vector{both, both, nil})
}

func TestScenesPairTheMostMentionedMarkers(t *testing.T) {
	dataset, metric := Marker{Kind: marker.Dataset}, Marker{Kind: marker.Metric}
	c := corpus{
		markers: []Marker{dataset, dataset, dataset, metric, metric, metric},
		papers:  []Paper{{Uses: vector(3, 1, 4, 1, 2, 2)}, {Uses: vector(1)}},
	}
	scenes, held := c.paperScenes(2, func(metric int32) int32 { return metric / 2 })
	check(t, "scenes", scenes, []scene{{dataset: 2, metricGroup: 2}, {dataset: 0, metricGroup: 2}})
	check(t, "weights", held, []sparse.Vector{vector(0.8, 0.6), nil})
}

func TestLikenessOutweighsMentionsInPlacing(t *testing.T) {
	// Paper 2 mentions scene 0 most, but is like the papers of scene 1. Paper 3 is like none, and paper 4 holds no scene.
	held := []sparse.Vector{vector(1), vector(0, 1), vector(0.8, 0.6), vector(0.6, 0.8), nil, vector(1), vector(1)}
	c := corpus{profiles: []sparse.Vector{vector(1), vector(0, 1), vector(0, 1), nil, vector(1), vector(1), vector(1)}}
	check(t, "weighed", c.place(held, []int32{0, 1}, 2), []int{0, 1, 1, outside, outside, 0, 0})
	c.Plain = true
	check(t, "plain", c.place(held, []int32{0, 1}, 2), []int{0, 1, 0, 1, outside, 0, 0})

	scores := weighBySimilarity(vector(32, 1), vector(0.5))
	check(t, "scores", fmt.Sprintf("%.4f %.4f", scores[0].Value, scores[1].Value), "1.0020 0.0010")
}

func TestMeaningsJoinNamesOfLikeVectors(t *testing.T) {
	// "adam" and "sgd" point one way, and "relu" another. "of" is too short to count.
	list := []string{"the", "adam", "sgd", "relu", "of"}
	vectors := make([]byte, len(list)*model.Stored)
	for word, axis := range []int{2, 0, 0, 1, 1} {
		vectors[word*model.Stored+axis] = model.StepsPerUnit
	}
	words := model.NewVocabulary(list, vectors)
	c := corpus{Options: Options{Words: &words}, markers: []Marker{{Name: "Adam of"}, {Name: "S-G-D"}, {Name: "ReLU"}, {Name: "Unknown"}}}
	check(t, "similarity", c.embeddings([]int{0, 1, 2, 3}), []sparse.Vector{vector(0.7, 0.7), vector(0.7, 0.7), vector(0, 0, 0.7), nil})
}

func TestLikeClustersLieNearOnTheMap(t *testing.T) {
	clusters := []*Cluster{{}, {}, {}, {}}
	layOut(clusters, []sparse.Vector{vector(1), vector(0, 1), vector(1), vector(0, 1)}, rand.New(rand.NewPCG(1, 1)))
	distance := func(a, b *Cluster) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	reach := 0.0
	for i, c := range clusters {
		like, unlike := distance(c, clusters[(i+2)%4]), distance(c, clusters[(i+1)%4])
		if like < 0.01 || 2*like > unlike {
			t.Errorf("cluster %d is %.2f from its like, and %.2f from another", i, like, unlike)
		}
		reach = max(reach, math.Abs(c.X-0.5), math.Abs(c.Y-0.5))
	}
	check(t, "the map's reach from its middle", fmt.Sprintf("%.6f", reach), "0.500000")
}
