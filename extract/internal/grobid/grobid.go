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

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/markergraph/markergraph/extract/internal/temporary"
)

// ErrDown means that the server, not the PDF, is at fault.
var ErrDown = errors.New("GROBID is not available")

// Concurrency is the most PDFs that are at the server at once. It takes ten by default.
const Concurrency = 8

const (
	defaultTimeout  = 5 * time.Minute  // GROBID itself may take two minutes for one PDF
	defaultPause    = 5 * time.Second  // its manual asks for 5 to 10 seconds
	defaultPatience = 15 * time.Minute // long enough for other clients' slow PDFs to finish several times over
	pingTimeout     = 10 * time.Second // a live server answers at once, however busy it is
	maxAnswer       = 32 << 20         // bytes, far above the TEI of any paper
)

// errBusy is a status 503: the only failure after which a PDF is sent again.
var errBusy = errors.New("busy")

// answer is the server's reply to one PDF.
type answer struct {
	status int
	body   []byte
}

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
		Timeout:  defaultTimeout,
		Pause:    defaultPause,
		Patience: defaultPatience,
		address:  strings.TrimSuffix(strings.TrimRight(address, "/"), "/api"),
		cache:    cache,
		slots:    semaphore.NewWeighted(Concurrency),
	}
	return c, os.MkdirAll(cache, 0o700)
}

func (c *Client) down(cause any) error {
	return fmt.Errorf("%w at %s (%v); start it, or leave out --grobid and GROBID_URL to use the built-in reader", ErrDown, c.address, cause)
}

func (c *Client) ping() error {
	response, err := (&http.Client{Timeout: pingTimeout}).Get(c.address + "/api/isalive")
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
	shared, err, _ := c.flights.Do(string(kept), func() (any, error) {
		if tei, found := kept.tei(); found {
			return tei, nil
		}
		if refusal := kept.refusal(); refusal != nil {
			return nil, refusal
		}
		return c.fetch(ctx, pdf, kept)
	})
	tei, _ := shared.([]byte)
	return tei, err
}

// fetch asks the server, and keeps its answer if that is final.
func (c *Client) fetch(ctx context.Context, pdf []byte, kept entry) ([]byte, error) {
	a, err := c.send(ctx, pdf)
	if err != nil {
		return nil, err
	}
	status, body := a.status, a.body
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

// send posts a PDF, again and again while the server is busy.
func (c *Client) send(ctx context.Context, pdf []byte) (answer, error) {
	if err := errors.Join(c.alive(), ctx.Err()); err != nil {
		return answer{}, err
	}
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return answer{}, err
	}
	defer c.slots.Release(1)
	try := func() (answer, error) {
		a, err := c.post(ctx, pdf)
		if err == nil && a.status == http.StatusServiceUnavailable {
			return a, errBusy
		}
		return a, backoff.Permanent(err)
	}
	a, err := backoff.Retry(ctx, try, backoff.WithBackOff(backoff.NewConstantBackOff(c.Pause)), backoff.WithMaxElapsedTime(c.Patience))
	switch {
	case err == nil:
		return a, nil
	case ctx.Err() != nil:
		return answer{}, ctx.Err()
	case errors.Is(err, errBusy):
		return answer{}, c.down("busy for " + c.Patience.String())
	case errors.Is(err, context.DeadlineExceeded) && c.ping() == nil:
		return answer{}, temporary.Errorf("GROBID gave no answer within %s", c.Timeout)
	}
	return answer{}, c.down(err)
}

func (c *Client) post(ctx context.Context, pdf []byte) (answer, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	body, contentType := form(pdf)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.address+"/api/processFulltextDocument", body)
	if err != nil {
		return answer{}, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Accept", "application/xml")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	return answer{status: response.StatusCode, body: text}, err
}

// form returns the body of a request. It writes to a Buffer, which cannot fail.
func form(pdf []byte) (body *bytes.Buffer, contentType string) {
	body = &bytes.Buffer{}
	fields := multipart.NewWriter(body)
	// Consolidation would ask CrossRef, and can swap in another paper.
	_ = fields.WriteField("consolidateHeader", "0")
	_ = fields.WriteField("consolidateCitations", "0")
	_ = fields.WriteField("includeRawAffiliations", "1")
	_ = fields.WriteField("includeRawCitations", "1")
	// Coordinates tell the pages. Before 0.8, only sentences have them, and not paragraphs.
	_ = fields.WriteField("segmentSentences", "1")
	for _, element := range []string{"s", "p", "head", "figure"} {
		_ = fields.WriteField("teiCoordinates", element)
	}
	file, _ := fields.CreateFormFile("input", "paper.pdf")
	_, _ = file.Write(pdf)
	_ = fields.Close()
	return body, fields.FormDataContentType()
}
