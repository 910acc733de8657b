package pattern

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
)

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

func randomExpression(random *rand.Rand, depth int) string {
	if depth == 0 {
		return pick(random, "a", "b", "K", "é", "1", " ", `\n`, ".", `(?s:.)`, `\pL`, `[^a]`, `\d`, `\W`,
			`\b`, `\B`, "^", "$", `(?m:^)`, `(?m:$)`, "")
	}
	a, b := randomExpression(random, depth-1), randomExpression(random, random.IntN(depth))
	return pick(random, a+b, a+b, a+"|"+b, "("+a+")"+pick(random, "*", "+?", "?", "{2,3}", ""), "(?i:"+a+")"+b)
}

func randomText(random *rand.Rand, length int, letters ...string) string {
	var text strings.Builder
	for range length {
		text.WriteString(pick(random, letters...))
	}
	return text.String()
}

// finder is what a Pattern and a Regexp have in common.
type finder interface {
	MatchString(string) bool
	FindString(string) string
	FindStringIndex(string) []int
	FindStringSubmatch(string) []string
	FindStringSubmatchIndex(string) []int
	FindAllString(string, int) []string
	FindAllStringIndex(string, int) [][]int
	FindAllStringSubmatch(string, int) [][]string
	FindAllStringSubmatchIndex(string, int) [][]int
	ReplaceAllString(string, string) string
	ReplaceAllStringFunc(string, func(string) string) string
}

func answers(f finder, text string) []any {
	return []any{
		f.MatchString(text), f.FindString(text), f.FindStringIndex(text), f.FindStringSubmatch(text), f.FindStringSubmatchIndex(text),
		f.FindAllString(text, -1), f.FindAllStringIndex(text, -1), f.FindAllStringSubmatch(text, -1), f.FindAllStringSubmatchIndex(text, -1),
		f.ReplaceAllString(text, "<$0>"), f.ReplaceAllStringFunc(text, strings.ToUpper),
	}
}

func TestAPatternAnswersAsARegexpDoes(t *testing.T) {
	const kelvin = "\u212a" // which is a k in another case
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		expression := randomExpression(random, 1+random.IntN(5))
		own, plain := MustCompile(expression), regexp.MustCompile(expression)
		for range 15 {
			text := randomText(random, random.IntN(7), "a", "A", "b", "k", kelvin, "é", "É", "1", " ", "\n", "\xff")
			if got, want := answers(own, text), answers(plain, text); !reflect.DeepEqual(got, want) {
				t.Fatalf("%q in %q: got %q, want %q", expression, text, got, want)
			}
		}
	}
}

func TestAnExpressionWithTooManyStatesIsStillAnsweredSideBySide(t *testing.T) {
	own := MustCompile(`a[ab]{14}c`)
	var asking sync.WaitGroup
	for seed := range uint64(4) {
		asking.Go(func() {
			random := rand.New(rand.NewPCG(seed, 1))
			for range 300 {
				if text := randomText(random, 40, "a", "b") + "c"; own.MatchString(text) != own.Regexp.MatchString(text) {
					t.Errorf("the answer for %q is wrong", text)
				}
			}
		})
	}
	asking.Wait()
	if states := len(own.automaton().states); states != maxStates {
		t.Errorf("it has %d states", states)
	}
}

func TestFirstGroup(t *testing.T) {
	sized := MustCompile(`^(\pL+)-\d+$`)
	if got := sized.FirstGroup("Zorb-50") + "|" + sized.FirstGroup("Zorb"); got != "Zorb|" {
		t.Errorf("got %q", got)
	}
}
