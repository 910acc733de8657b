package collect

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

const (
	// A PDF has "%PDF-" within its first kilobyte, and "%%EOF" near its end, after which some publishers add a stamp.
	headSize = 1 << 10
	tailSize = 8 << 10
)

// fetched is what an address gives: a whole PDF, or a landing page.
type fetched struct {
	pdf  []byte
	page landingPage
}

// fetch holds a PDF in memory, as its reader will, so that nothing reaches the disk before it is whole.
func (c *Client) fetch(ctx context.Context, from target, mayBePage bool) (f fetched, err error) {
	err = c.get(ctx, from, func(r reply) error {
		body := bufio.NewReaderSize(r.Body, headSize)
		head, err := body.Peek(headSize)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(head) == 0:
			return temporary{error: fmt.Errorf("%s sends an empty file", r.url.Host)}
		case bytes.Contains(head, []byte("%PDF-")):
			f.pdf, err = c.readPDF(r, body)
			return err
		case mayBePage:
			f.page, err = readLanding(r, body)
			return err
		}
		return fmt.Errorf("%s sends a web page or other file in place of the PDF; it may be a paywall", r.url.Host)
	})
	return f, err
}

// readPDF stops at the size limit, whatever length the server has announced.
func (c *Client) readPDF(r reply, body io.Reader) ([]byte, error) {
	tooLarge := fmt.Errorf("the PDF is larger than the limit of %d MB", c.MaxPDF>>20)
	if r.ContentLength > c.MaxPDF {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(body, c.MaxPDF+1))
	switch {
	case err != nil:
		return nil, err
	case int64(len(data)) > c.MaxPDF:
		return nil, tooLarge
	}
	if end := bytes.TrimRight(data, "\x00 \r\n"); !bytes.Contains(end[max(0, len(end)-tailSize):], []byte("%%EOF")) {
		return nil, temporary{error: cutOff(r.url.Host)} // without a length, HTTP cannot tell
	}
	return data, nil
}
