package graph

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/markergraph/markergraph/graph/internal/server"
)

// Status describes a workspace's managed server.
type Status struct {
	Exists, Running            bool
	PID                        int
	Version                    string
	URI, Browser, PasswordFile string
}

// Status looks at the managed server without starting it. Of a workspace that cannot be read it knows nothing; Find tells why.
func (c Config) Status() Status {
	s := c.server()
	i, running := s.Running()
	exists, _ := s.Exists()
	return Status{
		Exists: exists, Running: running, PID: int(i.PID), Version: server.Version,
		URI: i.URI(), Browser: i.Browser(), PasswordFile: s.PasswordFile(),
	}
}

// Find fails if Open would have to make a database, or could not read the workspace. It makes and starts nothing.
// For a workspace with no database, the error is an fs.ErrNotExist. A server of the user's own is taken to exist.
func (c Config) Find() error {
	if c.URI != "" {
		return nil
	}
	exists, err := c.server().Exists()
	if err == nil && !exists {
		return fmt.Errorf("the database of %s: %w", c.Dir, fs.ErrNotExist)
	}
	return err
}

// Stop stops the managed server, and reports whether it was running.
func (c Config) Stop(ctx context.Context) (bool, error) { return c.server().Stop(ctx) }
