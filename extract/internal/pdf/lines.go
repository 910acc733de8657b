package pdf

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// run is text in one font on one line. Coordinates are points, and grow rightwards and downwards.
type run struct {
	Text, Font                     string
	Left, Right, Top, Bottom, Size float64
}

// Marks in a line's text. PDFium itself gives the first.
const (
	hyphen = "\x02" // at the end of a line
	raised = "\x03" // a superscript begins
	level  = "\x04" // and ends
	gap    = "\t"   // between cells
)

// line is runs side by side. Its Size and Font are those of most of its text.
type line struct {
	run
	page    int
	largest float64 // the size of its capitals, where it is set in small capitals
	bold    bool
	upright bool
}

var boldFont = regexp.MustCompile(`(?i)bold|medi|demi|heavy|black|bx\d|cmb\d|-bd|t?b$`)

func (l line) width() float64 { return l.Right - l.Left }
func (r run) middle() float64 { return (r.Top + r.Bottom) / 2 }

// linesOf joins a page's runs in the order in which they were drawn.
func linesOf(runs []run, page int) (lines []line) {
	runs = slices.DeleteFunc(runs, func(r run) bool { return strings.TrimSpace(r.Text) == "" })
	for i, r := range runs {
		if r.Size <= 1 { // the size of a bitmap font is unknown
			runs[i].Size = math.Round(r.Bottom-r.Top) + 1
		}
		if i > 0 {
			runs[i].Text = withoutEcho(runs[i-1], r)
		}
	}
	for len(runs) > 0 {
		n, main, letters := 1, runs[0], len(runs[0].Text)
		for ; n < len(runs); n++ {
			last, next, size := runs[n-1], runs[n], max(main.Size, runs[n].Size)
			gutter := next.Left-last.Right > size && letters > 35 && len(next.Text) > 25
			if math.Abs(next.middle()-main.middle()) > 0.75*size || next.Left < last.Right-2*size || gutter || main.Bottom-main.Top > 3*size {
				break
			}
			if letters += len(next.Text); next.Bottom-next.Top > main.Bottom-main.Top {
				main = next
			}
		}
		lines, runs = append(lines, joinRuns(runs[:n], main, page)), runs[n:]
	}
	return lines
}

// withoutEcho drops the letters that PDFium reports twice where kerning makes two runs overlap.
func withoutEcho(before, r run) string {
	touching := r.Left < before.Right+0.2 && r.Left > before.Left && r.Top < before.Bottom && before.Top < r.Bottom
	for n := min(3, len(r.Text)); n > 0 && touching && (r.Size != before.Size || r.Font != before.Font); n-- {
		if strings.HasSuffix(strings.TrimRight(before.Text, " "), r.Text[:n]) {
			return r.Text[n:]
		}
	}
	return r.Text
}

func joinRuns(runs []run, main run, page int) line {
	l := line{run: main, page: page, upright: main.Bottom-main.Top < 3*main.Size}
	var text strings.Builder
	longest, bold, all := 0, 0, 0
	for i, r := range runs {
		l.Left, l.Right, all = min(l.Left, r.Left), max(l.Right, r.Right), all+len(r.Text)
		if len(r.Text) > longest {
			longest, l.Size, l.Font = len(r.Text), r.Size, r.Font
		}
		if boldFont.MatchString(r.Font) {
			bold += len(r.Text)
		}
		if strings.ContainsFunc(r.Text, unicode.IsLetter) {
			l.largest = max(l.largest, r.Size)
		}
		if space := r.Left - runs[max(0, i-1)].Right; space > 1.3*main.Size {
			text.WriteString(gap)
		} else if space > 0.3*main.Size {
			text.WriteString(" ")
		}
		if r.Size < 0.85*main.Size && r.Bottom < main.Bottom-0.25*main.Size && r.Top < main.Top+0.1*main.Size {
			text.WriteString(raised + r.Text + level)
		} else {
			text.WriteString(r.Text)
		}
	}
	l.Text, l.bold = strings.TrimSpace(accents(text.String())), 10*bold >= 8*all
	return l
}

var (
	looseAccent = regexp.MustCompile("[¨´ˆ˜ˇ˘¸˙˝`] ?(\\pL?)")
	combining   = map[rune]string{'¨': "\u0308", '´': "\u0301", '`': "\u0300", 'ˇ': "\u030c", '˜': "\u0303"}
)

// accents puts on its letter an accent that TeX drew by itself.
func accents(s string) string {
	return looseAccent.ReplaceAllStringFunc(s, func(pair string) string {
		runes := []rune(pair)
		if len(runes) != 2 || !unicode.IsLetter(runes[1]) {
			return string(runes[1:])
		}
		return strings.Replace(string(runes[1]), "ı", "i", 1) + combining[runes[0]]
	})
}

// inReadingOrder sorts a page of two columns that was drawn across them. Most programs draw in reading order already.
func inReadingOrder(lines []line) []line {
	left, right := math.Inf(1), 0.0
	for _, l := range lines {
		if len(l.Text) > 30 && l.upright {
			left, right = min(left, l.Left), max(right, l.Right)
		}
	}
	centre, crossings, last := (left+right)/2, 0, 0
	column := func(l line) int { // 0 for a line across both
		if l.Right < centre+5 {
			return 1
		} else if l.Left > centre-5 {
			return 2
		}
		return 0
	}
	var across []float64
	for _, l := range lines {
		if c := column(l); c == 0 {
			across = append(across, l.Top)
		} else if l.width() > 0.4*(right-left) && c != last {
			crossings, last = crossings+1, c
		}
	}
	if crossings > 8 {
		slices.Sort(across)
		band := func(l line) int {
			n, _ := slices.BinarySearch(across, l.Top+1)
			return n
		}
		slices.SortStableFunc(lines, func(a, b line) int {
			return cmp.Or(band(a)-band(b), column(a)-column(b), cmp.Compare(a.middle(), b.middle()))
		})
	}
	return lines
}

var number = regexp.MustCompile(`[\d\s]+`)

// withoutFurniture takes out page numbers, running heads and stamps. It returns those of the first page as notes.
func withoutFurniture(pages [][]line) (kept []line, notes []string) {
	seen, atEdge := map[string]int{}, map[*line]bool{}
	key := func(l line) string { return number.ReplaceAllString(l.Text, "") }
	for _, lines := range pages {
		top, bottom := math.Inf(1), math.Inf(-1)
		for _, l := range lines {
			top, bottom = min(top, l.middle()), max(bottom, l.middle())
		}
		for i, l := range lines {
			if l.middle() < top+4 || l.middle() > bottom-4 {
				atEdge[&lines[i]] = true
				seen[key(l)]++
			}
		}
	}
	for _, lines := range pages {
		for i, l := range lines {
			switch {
			case l.upright && (!atEdge[&lines[i]] || key(l) != "" && (seen[key(l)] < min(3, max(2, len(pages))) || l.page == 0 && l.Size > 13)):
				kept = append(kept, l)
			case l.page == 0:
				notes = append(notes, l.Text)
			}
		}
	}
	return kept, notes
}
