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
	"regexp"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/markergraph/markergraph/internal/disk"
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
	alive          func() error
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
	c.alive = sync.OnceValue(c.ping)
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

// TEI returns the TEI of a PDF. A final answer is kept, even a refusal, so no PDF is sent twice.
func (c *Client) TEI(ctx context.Context, pdf []byte) ([]byte, error) {
	kept := filepath.Join(c.cache, fmt.Sprintf("%x", sha256.Sum256(pdf)))
	answer, err, _ := c.flights.Do(kept, func() (any, error) {
		if tei, err := os.ReadFile(kept + ".tei.xml"); err == nil {
			return tei, nil
		}
		if reason, err := os.ReadFile(kept + ".refused"); err == nil {
			return nil, errors.New(string(reason))
		}
		status, body, err := c.send(ctx, pdf)
		switch code := failure.Find(body); {
		case err != nil:
			return nil, err
		case status == http.StatusOK && bytes.Contains(body, []byte("<TEI")):
			return body, disk.Write(kept+".tei.xml", body)
		case status == http.StatusNoContent || status == http.StatusInternalServerError && code != nil:
			reason := "GROBID could not read it: " + reasons[string(code)] + " " + string(code)
			return nil, errors.Join(errors.New(strings.Join(strings.Fields(reason), " ")), disk.Write(kept+".refused", []byte(reason)))
		case status == http.StatusInternalServerError || status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge:
			return nil, fmt.Errorf("GROBID could not read it: status %d %.100q", status, body)
		}
		return nil, c.down(fmt.Sprintf("it answers with status %d and no TEI", status))
	})
	tei, _ := answer.([]byte)
	return tei, err
}

var (
	failure = regexp.MustCompile(`\[[A-Z_]+\]`)
	reasons = map[string]string{"": "it found no text", "[NO_BLOCKS]": "a scan with no text", "[BAD_INPUT_DATA]": "damaged or encrypted", "[TIMEOUT]": "it took too long"}
)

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
		case errors.Is(err, context.DeadlineExceeded) && c.ping() == nil:
			return 0, nil, fmt.Errorf("GROBID gave no answer within %s", c.Timeout)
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
