package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	achieving = `achiev|obtain|reach|attain|yield|deliver`
	raising   = `improv|boost|push|advanc|outperform|surpass|increas|reduc|decreas|lead|rais`
)

// Every match of reaches holds one of these. Looking for them first spares many sentences the slow pattern.
var reachingStems = strings.Split(achieving+"|get|scores|set|establish|"+raising, "|")

func mayReach(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(reachingStems, func(stem string) bool { return strings.Contains(text, stem) })
}

var (
	// notScoreBefore and notScoreAfter stand beside a gain, a size, another's score or a place in the paper.
	notScoreBefore = regexp.MustCompile(`(?i)([\w.@+±=<>~?−-]|\b(by|from|than|over|vs\.?|versus|against|about|around|nearly|almost|least|` +
		`compar\w+ (to|with)|only|within|up to|` +
		`(improvement|gain|increase|margin|boost|drop|reduction|decrease|gap|threshold|ratio|factor)s?( \w+){0,3} of|` +
		`sec(tion|\.)|tab(le|\.)|fig(ure|\.)|eq\w*\.?|additional|extra|another) \(?|[+=<>±~?] )$`)
	notScoreAfter = regexp.MustCompile(`^([\w×?-]|\.\d| ?([MBGKkx×]|ms|s|FPS|fps|million|billion|times|GFLOPs)\b|` +
		`( [\w@-]+){0,3}? (improve|gain|higher|better|lower|more|less|fewer|increase|boost|absolute |relative|drop|reduc|margin|` +
		`above|below|faster)| ?\[\d)`)
	reaches = regexp.MustCompile(`(?i)\b(` + achieving + `)\w*|` +
		`\b(gets?|scores|sets?|setting|establish\w+) (an? |new |the |\d)|` +
		`\b(` + raising + `)\w*`)
	// raises is a verb after which only a number that follows "to" or "with" is a score.
	raises    = regexp.MustCompile(`(?i)^(` + raising + `)`)
	upTo      = regexp.MustCompile(`\b(to|with) `)
	namesGain = regexp.MustCompile(`(?i)\b(improvements?|gains?|by|increase|boost|margins?)\b`)
	authors   = regexp.MustCompile(`\b([Ww]e|[Oo]urs?|[Tt]he proposed)\b`)
	// rival brings in another's score, or that of a method with a part taken out.
	rival = regexp.MustCompile(`(?i)\b(compar\w+|than|while|whereas|versus|vs|baselines?|previous\w*|prior|existing|which|human|oracle|` +
		`outperform\w*|surpass\w*|et al|they|their)\b`)
	aside = regexp.MustCompile(`(?i)\b(ablat\w+|teacher|for reference|remov\w+|replac\w+|w/o|if|when|` +
		`only (achiev|obtain|reach)\w*|baseline (\w+ )?(achiev|obtain|reach)\w*)\b`)
)

// achiever returns the paper's own method, if the sentence says that it reaches some numbers. An abstract need not say whose they are.
func (r *reader) achiever(s statement, numbers series, isAbstract bool) (method string, found bool) {
	before := s.text[:numbers.Start]
	verbs := reaches.FindAllStringIndex(s.text[:numbers.Start+1], -1)
	if len(verbs) == 0 || notScoreBefore.MatchString(before) || notScoreAfter.MatchString(s.text[numbers.End:]) || aside.MatchString(before) {
		return "", false
	}
	verb := verbs[len(verbs)-1]
	object := before[min(verb[1], len(before)):]
	if raises.MatchString(s.text[verb[0]:]) || strings.HasSuffix(object, " to ") && !rival.MatchString(object) {
		all := upTo.FindAllStringIndex(object, -1)
		if all == nil {
			return "", false
		}
		object = object[all[len(all)-1][1]:]
	}
	if rival.MatchString(object) || namesGain.MatchString(object) {
		return "", false
	}
	method, subject := r.own.main, -1
	if all := authors.FindAllStringIndex(before[:verb[0]], -1); all != nil {
		subject = all[len(all)-1][1]
	}
	other := -1 // where another's method is last named
	for _, n := range s.methods {
		written := strings.TrimRight(n.Of(s.text), ".")
		switch isOwn := r.own.isIn(written, false); {
		case n.End > verb[0]:
		case isOwn:
			method, subject = written, max(subject, n.End)
		case n.entry != nil && !n.entry.general && !isMeans(s.text[:n.Start]):
			other = n.Start
		}
	}
	if strings.HasSuffix(s.text[verb[0]:verb[1]], "ing") { // "Ours beats Alpha, achieving"
		return method, subject >= 0 || isAbstract
	}
	return method, (subject >= 0 || isAbstract) && other <= subject && !rival.MatchString(before[max(subject, 0):verb[0]])
}

// isMeans reports whether the words before a method make it a part of the subject, as in "with a ResNet".
func isMeans(before string) bool {
	words := names.Words(before[max(0, len(before)-len(" based on the ")):])
	return slices.ContainsFunc(words, func(w string) bool { return w == "with" || w == "using" || w == "on" })
}
