package scores

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/vocab"
)

// editor applies the user's corrections to the scores, before they are labelled.
type editor struct {
	*labeller
	works  []*works.Work
	papers []*Paper
}

// editScore drops or changes a score, as in "score a.pdf | ZorbNet | 91.2 => metric: F1; setting: dev".
// With "| column" after its address, it does so for all scores of that column.
func (e *editor) editScore(line *corrections.Line) error {
	p, parts, err := e.subject(line, 2)
	if err != nil {
		return err
	}
	wholeColumn := len(parts) > 2 && strings.EqualFold(parts[len(parts)-1], "column")
	if wholeColumn {
		parts = parts[:len(parts)-1]
	}
	found, err := p.findScores(parts[0], parts[1], parts[2:])
	if err != nil {
		return err
	}
	if wholeColumn {
		found = p.columnOf(found[0])
	}
	return e.edit(p, found, line)
}

// editTable drops or changes a table, or its scores with some labels, as in "table a.pdf | 3 | ETTh1 => task: imputation".
func (e *editor) editTable(line *corrections.Line) error {
	p, parts, err := e.subject(line, 1)
	if err != nil {
		return err
	}
	found, err := p.findInTable(parts[0], parts[1:])
	if err != nil {
		return err
	}
	return e.edit(p, found, line)
}

// subject returns the paper that a line names, and the parts that follow it, of which some are needed.
func (e *editor) subject(line *corrections.Line, needed int) (*Paper, []string, error) {
	parts := strings.Split(line.Name, "|")
	for i := range parts {
		parts[i] = corrections.Unquote(parts[i])
	}
	if len(parts) <= needed {
		return nil, nil, line.Verb.Usage()
	}
	w, err := works.Find(e.works, parts[0])
	if err != nil {
		return nil, nil, err
	}
	at := slices.IndexFunc(e.papers, func(p *Paper) bool { return p.file.Work == w })
	if at < 0 {
		return nil, nil, fmt.Errorf("%.100q is only cited, not loaded", w.Title)
	}
	return e.papers[at], parts[1:], nil
}

// edit applies what follows the arrow to some scores. If anything is wrong with it, that shows at the first, and none changes.
func (e *editor) edit(p *Paper, indexes []int, line *corrections.Line) error {
	for _, i := range indexes {
		edited := p.scores[i]
		if err := e.change(&edited, line); err != nil {
			return err
		}
		if p.asRead == nil {
			p.asRead = map[int]score{}
		}
		p.asRead[i], p.scores[i] = *p.asItWasRead(i), edited
	}
	return nil
}

// change applies drop, keep, right, a number, or fields with their new values. The user has then seen the score, so it is in no doubt.
func (e *editor) change(s *score, line *corrections.Line) error {
	s.Doubtful, s.corrected = false, true
	switch word := strings.ToLower(line.Target); {
	case word == "drop" && line.Verb == corrections.Table:
		s.dropped = withTable
	case word == "drop":
		s.dropped = byAddress
	case word == "keep":
		s.dropped, s.Kind, s.checked = kept, comparison, true
	case word == "right":
		s.checked = true
	default:
		return e.setFields(s, line)
	}
	return nil
}

func (e *editor) setFields(s *score, line *corrections.Line) error {
	for change := range strings.SplitSeq(strings.TrimRight(line.Target, "; "), ";") {
		field, value, named := strings.Cut(change, ":")
		if field = strings.ToLower(strings.TrimSpace(field)); !named {
			field, value = "value", change
		}
		if field == "value" && line.Verb == corrections.Table {
			return line.Verb.Usage()
		}
		if err := e.set(s, field, corrections.Unquote(value)); err != nil {
			return err
		}
	}
	return nil
}

var (
	yesOrNo    = map[string]bool{"yes": true, "true": true, "no": false, "false": false}
	directions = map[string]vocab.Direction{"higher": vocab.Higher, "lower": vocab.Lower}
)

func (e *editor) set(s *score, field, value string) (err error) {
	switch field {
	case "value":
		s.Value, err = parseValue(value)
		s.Printed = e.texts.place(plainDigits(value))
	case "method":
		s.Method = e.texts.place(value)
	case "metric":
		s.Metric = e.texts.place(value)
		if !s.directionCorrected {
			s.Direction = vocab.Unknown
		}
	case "dataset":
		s.Dataset = e.texts.place(value)
		s.movedTo, err = e.markers.Called(marker.Dataset, vocab.ParseDatasetName(value).Name)
	case "task":
		s.Task, s.taskCorrected = e.texts.place(value), true
	case "split":
		s.Split = e.texts.place(orNone(value))
	case "setting":
		s.Setting, s.settingIs = e.texts.place(orNone(value)), max(s.settingIs, holdingConditions)
	case "conditions", "condition":
		s.Conditions, s.settingIs = e.texts.place(orNone(value)), overruled
	default:
		return setChoice(s, field, strings.ToLower(value))
	}
	return err
}

func orNone(value string) string {
	if strings.EqualFold(value, "none") {
		return ""
	}
	return value
}

// setChoice sets a field that has a few values.
func setChoice(s *score, field, value string) error {
	yes, isYesOrNo := yesOrNo[value]
	switch {
	case (field == "own" || field == "headline") && !isYesOrNo:
		return fmt.Errorf("%s is yes or no, not %.40q", field, value)
	case field == "own":
		s.Own, s.Headline = yes, s.Headline && yes
	case field == "headline":
		s.Own, s.Headline = s.Own || yes, yes
	case field == "direction":
		if s.Direction, s.directionCorrected = directions[strings.TrimSuffix(value, " is better")], true; s.Direction == vocab.Unknown {
			return fmt.Errorf("direction is higher or lower, not %.40q", value)
		}
	case field == "kind":
		if s.Kind = tableKind(max(0, slices.Index(tableKinds, value))); s.Kind == unstated {
			return errors.New("kind is comparison, ablation or breakdown")
		}
	default:
		return fmt.Errorf("a score has no field %.40q: write task, dataset, split, metric, direction, conditions, kind, method, own, "+
			"headline, setting or value", field)
	}
	return nil
}
