package chart

import (
	"fmt"
	"image/color"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// svgCanvas draws letters as outlines, so that a picture is the same whatever fonts a machine has. Converters to PDF
// read no embedded font. The text itself lies unseen above its outlines, to be searched and copied.
type svgCanvas struct {
	*vgsvg.Canvas
	colour   color.Color
	alphabet alphabet
	openings []string // for each text, what stands in place of textTag
}

const textTag = "<text "

// SetColor implements vg.Canvas.
func (c *svgCanvas) SetColor(colour color.Color) {
	if c.colour = colour; colour == nil { // which means black
		c.colour = color.Black
	}
	c.Canvas.SetColor(colour)
}

// FillString implements vg.Canvas. A text with a letter that the font lacks is left to the machine's fonts.
func (c *svgCanvas) FillString(face font.Face, at vg.Point, s string) {
	opening := textTag
	if letters, complete := c.alphabet.spell(face, s); complete {
		scale, ink := face.Font.Size.Points()/float64(face.Face.UnitsPerEm()), color.RGBAModel.Convert(c.colour).(color.RGBA)
		opening = fmt.Sprintf(`<g transform="translate(%.2f %.2f) scale(%.6f %.6f)" fill="#%02x%02x%02x">%s</g>`+"\n",
			at.X.Points(), at.Y.Points(), scale, -scale, ink.R, ink.G, ink.B, letters)
		opening += fmt.Sprintf(textTag+`fill-opacity="0" textLength="%.2f" lengthAdjust="spacingAndGlyphs" `, face.Width(s).Points())
	}
	c.openings = append(c.openings, opening)
	c.Canvas.FillString(face, at, s)
}

func (c *svgCanvas) svg() (string, error) {
	var plain, out strings.Builder
	if _, err := c.WriteTo(&plain); err != nil {
		return "", err
	}
	const family, end = "font-family:Liberation Sans", "</svg>\n"
	for i, part := range strings.Split(strings.TrimSuffix(plain.String(), end), textTag) { // texts are escaped, so this is always a tag
		if i > 0 {
			out.WriteString(c.openings[i-1])
		}
		out.WriteString(strings.Replace(part, family, family+",Arial,sans-serif", 1))
	}
	return out.String() + "<defs>\n" + c.alphabet.paths.String() + "</defs>\n" + end, nil
}
