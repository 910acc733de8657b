package grobid

import (
	"bytes"
	"errors"
	"os"
	"strings"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	couldNotRead = "GROBID could not read it: "
	noText       = "it found no text" // status 204, which has no code
)

// failureCode finds the code in the body of a status 500.
var failureCode = pattern.MustCompile(`\[[A-Z_]+\]`)

var meanings = map[string]string{
	"[NO_BLOCKS]":       "a scan with no text",
	"[TOO_MANY_BLOCKS]": "too long",
	"[TOO_MANY_TOKENS]": "too long",
	"[BAD_INPUT_DATA]":  "it may be damaged or encrypted",
	"[TIMEOUT]":         "it took too long",
}

func explain(code string) string { return strings.TrimSpace(meanings[code] + " " + code) }

// isFinal tells the codes that say something of the PDF itself. Any other may come from the state of the server.
func isFinal(code string) bool { return code == "[NO_BLOCKS]" || strings.HasPrefix(code, "[TOO_MANY_") }

// isWhole reports whether TEI reaches the end of its root element.
func isWhole(tei []byte) bool {
	return bytes.Contains(tei, []byte("</TEI>")) || bytes.Contains(tei, []byte("<TEI/>"))
}

// entry is the path, less its ending, of the answer that is kept for one PDF.
// An answer that cannot be written is still good, and only costs another request later.
type entry string

// teiEnding names what was asked for, so that an answer without coordinates is not taken for one with them.
const teiEnding = ".coords.tei.xml"

func (e entry) tei() (tei []byte, found bool) {
	tei, err := os.ReadFile(string(e) + teiEnding)
	return tei, err == nil && isWhole(tei)
}

func (e entry) keepTEI(tei []byte) { _ = disk.Write(string(e)+teiEnding, tei) }

// refusal returns the final refusal that is kept, or nil. Earlier releases also kept others, which are passed over.
func (e entry) refusal() error {
	text, err := os.ReadFile(string(e) + ".refused")
	if err == nil && bytes.Contains(text, []byte(noText)) {
		return errors.New(couldNotRead + noText)
	}
	if code := failureCode.FindString(string(text)); isFinal(code) {
		return errors.New(couldNotRead + explain(code))
	}
	return nil
}

// refuse keeps a final refusal, and returns it.
func (e entry) refuse(reason string) error {
	_ = disk.Write(string(e)+".refused", []byte(couldNotRead+reason))
	return errors.New(couldNotRead + reason)
}
