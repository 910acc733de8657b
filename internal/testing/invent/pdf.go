package invent

import (
	"bytes"
	"fmt"
	"strings"
)

// PDF returns a page that reads as a paper, with some sentences in its experiments. The stamp, if any, is arXiv's, such as "2401.00001v2".
func PDF(title, author, stamp, sentences string) []byte {
	var text strings.Builder
	y := 760
	line := func(font string, size int, words string) {
		y -= size + 3
		fmt.Fprintf(&text, "BT /%s %d Tf 72 %d Td (%s) Tj ET\n", font, size, y, words)
	}
	section := func(heading, prose string) {
		y -= 10
		line("Bold", 12, heading)
		for words := strings.Fields(prose); len(words) > 0; words = words[min(16, len(words)):] {
			line("Plain", 10, strings.Join(words[:min(16, len(words))], " "))
		}
	}
	const filler = "This paper is invented for a test, and so is all that we say in it of the task and of the results. "
	line("Bold", 17, title)
	y -= 10
	line("Plain", 12, author)
	if stamp != "" {
		fmt.Fprintf(&text, "BT /Plain 20 Tf 0 1 -1 0 36 250 Tm (arXiv:%s [cs.LG] 1 Jan 2024) Tj ET\n", stamp)
	}
	section("Abstract", strings.Repeat(filler, 4))
	section("1 Introduction", strings.Repeat(filler, 10))
	section("2 Experiments", sentences+" "+strings.Repeat(filler, 8))
	section("References", "[1] Ada Phantom. An invented study of nothing at all. In ICML, 2015.")
	return onePage(text.String())
}

func onePage(content string) []byte {
	objects := []string{
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /Plain 5 0 R /Bold 6 0 R >> >> >>",
		fmt.Sprintf("<< /Length %d >>\nstream\n%sendstream", len(content), content),
		"<< /Type /Font /Subtype /Type1 /BaseFont /Times-Roman >>",
		"<< /Type /Font /Subtype /Type1 /BaseFont /Times-Bold >>",
	}
	var file, offsets bytes.Buffer
	file.WriteString("%PDF-1.4\n")
	for i, object := range objects {
		fmt.Fprintf(&offsets, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(&file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	fmt.Fprintf(&file, "xref\n0 %d\n0000000000 65535 f \n%strailer\n<< /Size %[1]d /Root 1 0 R >>\nstartxref\n%[3]d\n%%%%EOF\n",
		len(objects)+1, &offsets, file.Len())
	return file.Bytes()
}
