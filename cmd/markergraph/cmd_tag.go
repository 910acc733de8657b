package main

import (
	"encoding/json"
	"errors"
	"runtime"
	"unicode/utf8"

	"github.com/sourcegraph/conc/stream"
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/ml/tagger"
)

func tagCommand() *cli.Command {
	return &cli.Command{
		Name: "tag", Usage: `find the names in JSON lines {"text": ...} on stdin`, Category: offline,
		Description: "Each line is a document. Offsets count UTF-8 bytes. A malformed line is named, and answered with an\n" +
			"error and no mentions, so that answers stay in step with their lines.\n\nExample:\n" +
			`   echo '{"text": "We train ResNet-50 on ImageNet."}' | markergraph tag`,
		Flags: []cli.Flag{modelFlag()}, Action: runTag,
	}
}

func newTagger(c *cli.Context) (*tagger.Tagger, error) {
	m, _, err := model.Load(c.String("model"))
	if err != nil {
		return nil, err
	}
	return tagger.New(m), nil
}

type tagged struct {
	Mentions []marker.Mention `json:"mentions"`
	Error    string           `json:"error,omitempty"`
}

func runTag(c *cli.Context) error {
	t, err := newTagger(c)
	if err != nil {
		return err
	}
	out := json.NewEncoder(c.App.Writer)
	var malformed, unwritten error
	write := func(answer tagged) stream.Callback {
		return func() {
			if unwritten == nil {
				unwritten = out.Encode(answer)
			}
		}
	}
	inOrder := stream.New().WithMaxGoroutines(runtime.GOMAXPROCS(0) + 1) // one more, so that no core waits for the reading
	err = labels.Lines(c.App.Reader, func(number int, line []byte) error {
		if text, valid := textOf(line); valid {
			inOrder.Go(func() stream.Callback { return write(tagged{Mentions: t.Tag(text)}) })
			return c.Err()
		}
		const problem = `not a JSON object with a string "text", in UTF-8`
		logOf(c).Printf("line %d: %s", number, problem)
		malformed = errors.New("some lines were malformed")
		inOrder.Go(func() stream.Callback { return write(tagged{Mentions: []marker.Mention{}, Error: problem}) })
		return c.Err()
	})
	inOrder.Wait()
	return errors.Join(err, unwritten, malformed)
}

// textOf refuses a line that is not UTF-8, since decoding would replace its bytes and so shift the offsets.
func textOf(line []byte) (text string, valid bool) {
	var document struct{ Text *string }
	if json.Unmarshal(line, &document) != nil || document.Text == nil || !utf8.Valid(line) {
		return "", false
	}
	return *document.Text, true
}
