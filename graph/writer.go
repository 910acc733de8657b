package graph

import (
	"context"
	"os"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/markergraph/markergraph/internal/neo"
)

// Writer returns the command of the run that is writing the graph, or "". A run that was killed could not record its end,
// so one on this machine counts only while its process lives.
func (db *DB) Writer(ctx context.Context) (string, error) {
	type holder struct {
		Command, Host, Started string
		PID                    int
	}
	h, err := neo.One[holder](ctx, db.conn(), "runs/holder", nil)
	if host, _ := os.Hostname(); err == nil && h.Host == host {
		if alive, err := process.PidExistsWithContext(ctx, int32(h.PID)); !alive {
			return "", err
		}
	}
	return h.Command, err
}
