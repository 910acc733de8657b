package main

import (
	"fmt"
	"strings"
)

// A figure is one line of a measure's output.
type figure struct{ label, value string }

// labelEnd parts a label from its value. No label holds it.
const labelEnd = "  "

func (f figure) String() string { return fmt.Sprintf("  %-42s%s%s\n", f.label, labelEnd, f.value) }

// A report gathers what one measure found.
type report struct {
	listErrors bool
	figures    []figure
	remarks    []string // errors and timings, which are printed but are no part of the baseline
}

func (r *report) figure(label, format string, args ...any) {
	r.figures = append(r.figures, figure{label: label, value: fmt.Sprintf(format, args...)})
}

// timing notes a figure that differs from run to run.
func (r *report) timing(label, format string, args ...any) {
	r.remarks = append(r.remarks, figure{label: label, value: fmt.Sprintf(format, args...)}.String())
}

// mistake notes an error of the product. Give text from papers as %q, which keeps control characters from the terminal.
func (r *report) mistake(format string, args ...any) {
	if r.listErrors {
		r.remarks = append(r.remarks, "    "+fmt.Sprintf(format, args...)+"\n")
	}
}

func (r *report) text(m measure) string {
	return section{name: m.name, about: m.about, figures: r.figures}.String() + strings.Join(r.remarks, "") + "\n"
}

// The parts of the recent papers.
const (
	workPart  = "work"
	blindPart = "blind" // whoever writes rules never sees one of its papers or errors, and no model is trained on it
)

// A partReport reports on one part of the recent papers. It is the only way to that part's facts and labels,
// and for the blind part it drops all errors, so that no measure can list them.
type partReport struct {
	whole *report
	part  string
}

// eachPart scores the blind part, and then the work part.
func (r *report) eachPart(score func(partReport) error) error {
	if err := score(r.on(blindPart)); err != nil {
		return err
	}
	return score(r.on(workPart))
}

func (r *report) on(part string) partReport { return partReport{whole: r, part: part} }

func (p partReport) figure(label, format string, args ...any) {
	p.whole.figure(p.part+": "+label, format, args...)
}

func (p partReport) mistake(format string, args ...any) {
	if p.part != blindPart {
		p.whole.mistake(format, args...)
	}
}

// A mistakeLog is a report or a partReport.
type mistakeLog interface {
	mistake(format string, args ...any)
}
