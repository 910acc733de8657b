// Package grobid has a GROBID server turn PDFs into TEI, and keeps its answers.
package grobid

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/markergraph/markergraph/extract/internal/temporary"
)

// ErrDown means that the server, not the PDF, is at fault.
var ErrDown = errors.New("GROBID is not available")

// Concurrency is the most PDFs that are at the server at once. It takes ten by default.
const Concurrency = 8

// Client is safe for concurrent use.
type Client struct {
	Timeout  time.Duration // for one PDF
	Pause    time.Duration // after a 503
	Patience time.Duration // with 503s

	address, cache string
	slots          *semaphore.Weighted
	flights        singleflight.Group
	seenAlive      atomic.Bool
}

// New returns a client that keeps answers in a folder.
func New(address, cache string) (*Client, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, fmt.Errorf("%q is not a GROBID address such as http://localhost:8070", address)
	}
	c := &Client{
		Timeout: 5 * time.Minute, Pause: 5 * time.Second, Patience: 15 * time.Minute,
		address: strings.TrimSuffix(strings.TrimRight(address, "/"), "/api"), cache: cache, slots: semaphore.NewWeighted(Concurrency),
	}
	return c, os.MkdirAll(cache, 0o700)
}

func (c *Client) down(cause any) error {
	return fmt.Errorf("%w at %s (%v); start it, or leave out --grobid and GROBID_URL to use the built-in reader", ErrDown, c.address, cause)
}

func (c *Client) ping() error {
	response, err := (&http.Client{Timeout: 10 * time.Second}).Get(c.address + "/api/isalive")
	if err != nil {
		return c.down(errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return c.down("/api/isalive answers " + response.Status)
	}
	return nil
}

// alive asks the server until it has answered once. That it was down is not remembered, since it may come up.
func (c *Client) alive() error {
	if c.seenAlive.Load() {
		return nil
	}
	if err := c.ping(); err != nil {
		return err
	}
	c.seenAlive.Store(true)
	return nil
}

// TEI returns the TEI of a PDF. A final answer is kept, even a refusal, so its PDF is not sent twice.
// Any other failure is temporary, or ErrDown.
func (c *Client) TEI(ctx context.Context, pdf []byte) ([]byte, error) {
	kept := entry(filepath.Join(c.cache, fmt.Sprintf("%x", sha256.Sum256(pdf))))
	answer, err, _ := c.flights.Do(string(kept), func() (any, error) {
		if tei, found := kept.tei(); found {
			return tei, nil
		}
		if refusal := kept.refusal(); refusal != nil {
			return nil, refusal
		}
		return c.fetch(ctx, pdf, kept)
	})
	tei, _ := answer.([]byte)
	return tei, err
}

// fetch asks the server, and keeps its answer if that is final.
func (c *Client) fetch(ctx context.Context, pdf []byte, kept entry) ([]byte, error) {
	status, body, err := c.send(ctx, pdf)
	if err != nil {
		return nil, err
	}
	switch status {
	case http.StatusOK:
		if isWhole(body) {
			kept.keepTEI(body)
			return body, nil
		}
		if bytes.Contains(body, []byte("<TEI")) {
			return nil, temporary.Errorf("GROBID's answer is cut off")
		}
	case http.StatusNoContent:
		return nil, kept.refuse(noText)
	case http.StatusInternalServerError:
		code := failureCode.FindString(string(body))
		if isFinal(code) {
			return nil, kept.refuse(explain(code))
		}
		if code != "" {
			return nil, temporary.Errorf("%s%s", couldNotRead, explain(code))
		}
		fallthrough
	case http.StatusBadRequest, http.StatusRequestTimeout, http.StatusRequestEntityTooLarge, http.StatusGatewayTimeout:
		return nil, temporary.Errorf("%sstatus %d %.100q", couldNotRead, status, body)
	}
	return nil, c.down(fmt.Sprintf("it answers with status %d and no TEI", status))
}

// send waits while the server is busy.
func (c *Client) send(ctx context.Context, pdf []byte) (status int, body []byte, err error) {
	if err := errors.Join(c.alive(), ctx.Err()); err != nil {
		return 0, nil, err
	}
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return 0, nil, err
	}
	defer c.slots.Release(1)
	for began := time.Now(); time.Since(began) < c.Patience; {
		status, body, err = c.post(ctx, pdf)
		switch {
		case err != nil && ctx.Err() != nil:
			return 0, nil, ctx.Err()
		case errors.Is(err, context.DeadlineExceeded) && c.ping() == nil:
			return 0, nil, temporary.Errorf("GROBID gave no answer within %s", c.Timeout)
		case err != nil:
			return 0, nil, c.down(err)
		case status != http.StatusServiceUnavailable:
			return status, body, nil
		}
		select {
		case <-time.After(c.Pause):
		case <-ctx.Done():
			return 0, nil, ctx.Err()
		}
	}
	return 0, nil, c.down("busy for " + c.Patience.String())
}

func (c *Client) post(ctx context.Context, pdf []byte) (status int, body []byte, err error) {
	var form bytes.Buffer
	fields := multipart.NewWriter(&form)
	// Consolidation would ask CrossRef, and can swap in another paper.
	err = errors.Join(fields.WriteField("consolidateHeader", "0"), fields.WriteField("consolidateCitations", "0"),
		fields.WriteField("includeRawAffiliations", "1"), fields.WriteField("includeRawCitations", "1"))
	file, _ := fields.CreateFormFile("input", "paper.pdf")
	_, _ = file.Write(pdf) // a Buffer cannot fail
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	err = errors.Join(err, fields.Close())
	request, made := http.NewRequestWithContext(ctx, http.MethodPost, c.address+"/api/processFulltextDocument", bytes.NewReader(form.Bytes()))
	if err := errors.Join(err, made); err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", fields.FormDataContentType())
	request.Header.Set("Accept", "application/xml")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, 32<<20))
	return response.StatusCode, body, err
}
