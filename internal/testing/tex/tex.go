// Package tex compiles LaTeX for the tests that have the build tag "tex". It needs pdflatex, bibtex and the package booktabs.
package tex

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Hostile returns titles that break LaTeX or BibTeX unless they are escaped.
func Hostile() []string {
	return []string{
		`100% of R&D costs $5 #1 a_b ^c ~d`, `Unpaired } brace`, `Unpaired { brace`, `Ends in a backslash \`,
		`\input{absent} \end{document} \undefined`, `@article{stray, title = "quoted"}`, "Two\n\nparagraphs\tand \x00\x1b controls",
		`[Re] *Starred* <b>|tags|</b> ^^M \\ \par`, "Dollár, Łukasz, Wałęsa, Şahin, Nguyễn, Þór", "β-VAE ≤ ∞ × 10³ – “quoted” ﬁne",
		"深度学习 и кириллица 🦜", "Broken \xff bytes, and a lone \u0301 accent", "Unbroken" + strings.Repeat("-word", 60),
	}
}

// complaint matches what pdflatex and bibtex say of a citation without an entry, and of an entry that they cannot read.
var complaint = regexp.MustCompile(`(?m)^.*(Citation .* undefined|didn't find a database entry|error message).*$`)

// Compile typesets a document's body with a bibliography, and returns the bibliography as BibTeX set it.
// The test fails on any error, on a citation that has no entry, and if TeX is not installed.
func Compile(t testing.TB, body, bibliography string) string {
	t.Helper()
	dir := t.TempDir()
	document := "\\documentclass{article}\n\\usepackage{booktabs}\n\\begin{document}\n" + body +
		"\n\\bibliographystyle{plain}\n\\bibliography{refs}\n\\end{document}\n"
	for name, text := range map[string]string{"main.tex": document, "refs.bib": bibliography} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := func(program string, args ...string) string {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir = dir
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out)
		}
		return string(out)
	}
	typeset := func() string {
		return run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "main")
	}
	typeset()
	messages := run("bibtex", "main")
	typeset() // this pass learns the entries' numbers, and the next prints them
	if found := complaint.FindAllString(messages+typeset(), -1); found != nil {
		t.Fatalf("TeX complains:\n%s", strings.Join(found, "\n"))
	}
	set, err := os.ReadFile(filepath.Join(dir, "main.bbl"))
	if err != nil {
		t.Fatal(err)
	}
	return string(set)
}
