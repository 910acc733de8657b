package assistant

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

// ErrNoDatabase is what Config.Open returns for a workspace that was never built.
var ErrNoDatabase = errors.New("the workspace has no database yet. The user can check --data, or make one with `markergraph build PATH`")

// errDown stands for any other failure to open the database, whose own text may name local paths.
var errDown = errors.New("the database is down; `markergraph db start` tells the user why")

// progressEvery is well within the time after which hosts give up on a silent tool.
const progressEvery = 2 * time.Second

func (s *server) consult(ctx context.Context, call *mcp.CallToolRequest, use func(analysis.Questions) error) error {
	db, err := s.open(ctx, call)
	if err != nil {
		return err
	}
	ask := func() error { return use(analysis.Questions{DB: db, Atlas: s.config.Atlas}) }
	return errors.Join(db.Ask(ctx, graph.Analysed, ask), db.Close())
}

func (s *server) open(ctx context.Context, call *mcp.CallToolRequest) (*graph.DB, error) {
	opened, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		sendProgress(ctx, call, opened)
	}()
	s.opening.Lock()
	db, err := s.config.Open(ctx)
	s.opening.Unlock()
	close(opened)
	<-done // no progress may follow the answer
	if err != nil && !errors.Is(err, ErrNoDatabase) {
		s.config.Log.Printf("%v", err)
		return nil, errDown
	}
	return db, err
}

// sendProgress tells a host that has asked for it that the call is alive, until the database is open.
func sendProgress(ctx context.Context, call *mcp.CallToolRequest, opened <-chan struct{}) {
	token := call.Params.GetProgressToken()
	for step := 1.0; token != nil; step++ {
		select {
		case <-opened:
			return
		case <-time.After(progressEvery):
			news := &mcp.ProgressNotificationParams{ProgressToken: token, Progress: step, Message: "Neo4j is starting."}
			_ = call.Session.NotifyProgress(ctx, news) // if it cannot be sent, neither can the answer, which reports that
		}
	}
}

// withoutPaths leaves only the name of the atlas in an error, which is the one file that a question opens.
func (s *server) withoutPaths(err error) error {
	if err == nil || s.config.Atlas == "" {
		return err
	}
	return errors.New(strings.ReplaceAll(err.Error(), s.config.Atlas, filepath.Base(s.config.Atlas)))
}
