package collect

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// pace lets all of a user's processes ask arXiv in turn, with a gap between one request's end and the next one's start.
type pace struct {
	file string // holds the time before which nobody may ask
	gap  time.Duration
}

const (
	lockPoll = 50 * time.Millisecond
	maxPause = 24 * time.Hour // a later time comes from a wrong clock
)

// turn makes a request when it may. If the server then asks for a pause, the other processes keep it too.
func (p pace) turn(ctx context.Context, request func() error) error {
	if err := os.MkdirAll(filepath.Dir(p.file), 0o700); err != nil {
		return fmt.Errorf("cannot keep arXiv's pace: %w", err)
	}
	for {
		wait, err := p.try(ctx, request)
		if wait <= 0 {
			return err
		}
		if wait > maxWait {
			return temporary{error: errors.New("arXiv has had too many requests"), wait: wait}
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// try makes the request under the lock, or returns how long it is too early. Nobody waits with the lock, so nobody is starved.
func (p pace) try(ctx context.Context, request func() error) (early time.Duration, err error) {
	lock := flock.New(p.file + ".lock")
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return 0, fmt.Errorf("cannot keep arXiv's pace: %w", err)
	}
	defer lock.Close()
	noted, _ := os.ReadFile(p.file) // there is none before the first request
	next, _ := time.Parse(time.RFC3339Nano, string(noted))
	if early = time.Until(next); early > 0 && early <= maxPause {
		return early, nil
	}
	if err := p.note(p.gap); err != nil { // in case this process is killed
		return 0, err
	}
	err = request()
	t, _ := errors.AsType[temporary](err)
	return 0, errors.Join(err, p.note(min(max(p.gap, t.wait), maxPause)))
}

func (p pace) note(pause time.Duration) error {
	return os.WriteFile(p.file, []byte(time.Now().Add(pause).Format(time.RFC3339Nano)), 0o600)
}
