package main

import (
	"encoding/json"
	"errors"
	"runtime"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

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
	return tagger.New(m), err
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
	var group errgroup.Group
	var malformed error
	answers := make(chan chan tagged, runtime.GOMAXPROCS(0))
	group.Go(func() (err error) {
		out := json.NewEncoder(c.App.Writer)
		for answer := range answers {
			if a := <-answer; err == nil {
				err = out.Encode(a)
			}
		}
		return err
	})
	err = labels.Lines(c.App.Reader, func(number int, line []byte) error {
		var document struct{ Text *string }
		answer := make(chan tagged, 1)
		answers <- answer
		if json.Unmarshal(line, &document) != nil || document.Text == nil || !utf8.Valid(line) {
			const problem = `not a JSON object with a string "text", in UTF-8`
			logOf(c).Printf("line %d: %s", number, problem)
			malformed = errors.New("some lines were malformed")
			answer <- tagged{[]marker.Mention{}, problem}
		} else {
			go func() { answer <- tagged{Mentions: t.Tag(*document.Text)} }()
		}
		return c.Err()
	})
	close(answers)
	return errors.Join(err, group.Wait(), malformed)
}
