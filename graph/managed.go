package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/server"
)

// Status describes a workspace's managed server.
type Status struct {
	Exists, Running            bool
	PID                        int
	Version                    string
	URI, Browser, PasswordFile string
}

// Status looks at the managed server without starting it.
func (c Config) Status() Status {
	s := c.server()
	i, running := s.Running()
	return Status{s.Exists(), running, int(i.PID), server.Version, i.URI(), i.Browser(), s.PasswordFile()}
}

// Stop stops the managed server, and reports whether it was running.
func (c Config) Stop(ctx context.Context) (bool, error) { return c.server().Stop(ctx) }
