// Package collect downloads papers: by arXiv id, DOI or link, and by searches on arXiv. It knows no database.
//
// A Client makes the requests (client.go), at arXiv's pace (pace.go) and never from a public address on to a private one (address.go).
// A Collector decides what is new, and keeps it in a Folder.
package collect

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"golang.org/x/net/http/httpproxy"

	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// Config says where a Client asks, and how patiently. Each zero field has a default.
type Config struct {
	ArXiv, Resolver string // replace https://export.arxiv.org and https://doi.org
	Version         string // the program's, for the User-Agent
	Log             progress.Log

	Pace    time.Duration // between two requests to arXiv, and before the first retry anywhere
	PaceDir string        // where all of the user's processes note arXiv's pace
	Timeout time.Duration // how long a server may stay silent
	MaxPDF  int64         // in bytes
}

const (
	arXivPace = 3 * time.Second // as its terms of use ask
	// DefaultTimeout allows for arXiv's slow searches.
	DefaultTimeout = 30 * time.Second

	tries        = 4                // with pauses that double; a longer outage is left to the next run
	maxWait      = 5 * time.Minute  // a server that asks for a longer pause is left to the next run too
	maxTransfer  = 15 * time.Minute // ends a download that trickles; the largest PDF arrives within it at 1 Mbit/s
	maxRedirects = 15               // publishers go through about five to set their cookies
)

// Client makes one request at a time.
type Client struct {
	Config
	arXiv, resolver *url.URL
	http            *http.Client
	pace            pace
	proxy           func(*url.URL) (*url.URL, error)
	lookup          func(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// NewClient takes its proxies from the environment.
func NewClient(config Config) (c *Client, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	config.Pace, config.Timeout = cmp.Or(config.Pace, arXivPace), cmp.Or(config.Timeout, DefaultTimeout)
	config.PaceDir, config.MaxPDF = cmp.Or(config.PaceDir, filepath.Join(cache, "markergraph")), cmp.Or(config.MaxPDF, input.MaxPDF)
	c = &Client{Config: config, proxy: httpproxy.FromEnvironment().ProxyFunc(), lookup: net.DefaultResolver.LookupNetIP}
	if c.arXiv, err = webAddress(nil, cmp.Or(config.ArXiv, "https://export.arxiv.org")); err != nil {
		return nil, fmt.Errorf("the address of arXiv: %w", err)
	}
	if c.resolver, err = webAddress(nil, cmp.Or(config.Resolver, "https://doi.org")); err != nil {
		return nil, fmt.Errorf("the address of the DOI resolver: %w", err)
	}
	c.pace = pace{file: filepath.Join(c.PaceDir, url.QueryEscape(c.arXiv.Host)+".pace"), gap: c.Pace}
	jar, err := cookiejar.New(nil)
	c.http = &http.Client{
		Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:       func(r *http.Request) (*url.URL, error) { return c.proxy(r.URL) },
			DialContext: (&net.Dialer{ControlContext: checkConnection}).DialContext, ForceAttemptHTTP2: true,
		},
	}
	return c, err
}

// Close ends the idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// temporary is a failure that may pass.
type temporary struct {
	error
	wait time.Duration // as the server asks in Retry-After
}

func (t temporary) Unwrap() error { return t.error }

func isTemporary(err error) bool { return errors.As(err, new(temporary)) }

// statusError is an answer other than 200 or a redirect.
type statusError struct {
	host string
	code int
}

func (e statusError) Error() string {
	text := fmt.Sprintf("%s answers %d %s", e.host, e.code, http.StatusText(e.code))
	switch e.code {
	case http.StatusUnauthorized, http.StatusPaymentRequired, http.StatusForbidden:
		return text + ", as a paywall or a check for robots does"
	}
	return text
}

// reply is an answer of 200, after any redirects.
type reply struct {
	*http.Response
	target // where it came from
}

// get passes the reply to use, and tries again as long as the request or use fails with a temporary error.
func (c *Client) get(ctx context.Context, start target, use func(reply) error) error {
	pauses := &pauses{next: c.Pace}
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := c.follow(ctx, start, use)
		t, passes := errors.AsType[temporary](err)
		switch pauses.asked = t.wait; {
		case t.wait > maxWait:
			err = backoff.Permanent(fmt.Errorf("%w, and asks for a pause of %s", err, t.wait.Round(time.Minute)))
		case err != nil && !passes:
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(tries), backoff.WithMaxElapsedTime(0),
		backoff.WithNotify(func(err error, pause time.Duration) { c.Log.Printf("%v; trying again in %s.", err, pause) }))
	return cmp.Or(ctx.Err(), err)
}

// pauses double, and are never shorter than the server has asked.
type pauses struct{ next, asked time.Duration }

func (p *pauses) Reset() {}

func (p *pauses) NextBackOff() time.Duration {
	pause := max(p.next, p.asked)
	p.next *= 2
	return pause
}

// follow takes each redirect as a request of its own, so that each is checked and paced.
func (c *Client) follow(ctx context.Context, to target, use func(reply) error) (err error) {
	for range maxRedirects {
		if to, err = c.admit(ctx, to); err != nil {
			return err
		}
		var location string
		request := func() (err error) {
			location, err = c.request(ctx, to, use)
			return err
		}
		if c.isArXiv(to.url) {
			err = c.pace.turn(ctx, request)
		} else {
			err = request()
		}
		if err != nil || location == "" {
			return err
		}
		if to, err = to.link(location); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s redirects without end", to.url.Host)
}

// isArXiv is true of arXiv's hosts, and of the one that replaces them.
func (c *Client) isArXiv(u *url.URL) bool { return u.Host == c.arXiv.Host || within(u, "arxiv.org") }

func within(u *url.URL, domain string) bool {
	return strings.HasSuffix("."+strings.ToLower(u.Hostname()), "."+domain)
}

// request makes one request. It returns the address of a redirect, if that is the answer.
func (c *Client) request(ctx context.Context, to target, use func(reply) error) (location string, err error) {
	host := to.url.Host
	ctx, end := context.WithTimeoutCause(c.guarded(ctx, to), maxTransfer, fmt.Errorf("%s took more than %s", host, maxTransfer))
	defer end()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(c.Timeout, func() { cancel(fmt.Errorf("%s sent nothing for %s", host, c.Timeout)) })
	defer silence.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, to.url.String(), nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("User-Agent", "markergraph/"+strings.Trim(cmp.Or(c.Version, "devel"), "()"))
	request.Header.Set("Accept", "*/*")
	response, err := c.http.Do(request)
	if err != nil {
		return "", unreachable(ctx, host, err)
	}
	defer response.Body.Close()
	switch code := response.StatusCode; {
	case code == http.StatusOK:
		response.Body = &watchedBody{ReadCloser: response.Body, ctx: ctx, host: host, heard: func() { silence.Reset(c.Timeout) }}
		return "", use(reply{Response: response, target: to})
	case code/100 == 3 && response.Header.Get("Location") != "":
		return response.Header.Get("Location"), nil
	case code == http.StatusTooManyRequests || code == http.StatusRequestTimeout || code >= http.StatusInternalServerError:
		return "", temporary{error: statusError{host: host, code: code}, wait: retryAfter(response.Header.Get("Retry-After"))}
	case code == http.StatusBadRequest && c.isArXiv(to.url):
		return "", refusal(statusError{host: host, code: code}, response.Body)
	}
	return "", statusError{host: host, code: response.StatusCode}
}

// unreachable explains why a request got no answer.
func unreachable(ctx context.Context, host string, err error) error {
	if cause := context.Cause(ctx); cause != nil {
		return temporary{error: cause}
	}
	err = fmt.Errorf("cannot reach %s: %w", host, cmp.Or(errors.Unwrap(err), err)) // without the whole address, which the outer error repeats
	if errors.Is(err, errPrivate) || errors.As(err, new(*tls.CertificateVerificationError)) {
		return err
	}
	return temporary{error: err}
}

// retryAfter reads that header, which gives seconds or a time.
func retryAfter(value string) time.Duration {
	if at, err := http.ParseTime(value); err == nil {
		return time.Until(at)
	}
	seconds, _ := strconv.ParseUint(value, 10, 32) // 0 if there is none
	return time.Duration(seconds) * time.Second
}

// watchedBody tells when the server was last heard, and makes a broken transfer a temporary failure.
type watchedBody struct {
	io.ReadCloser
	ctx   context.Context
	host  string
	heard func()
}

func (b *watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.heard()
	if err != nil && !errors.Is(err, io.EOF) {
		err = temporary{error: cmp.Or(context.Cause(b.ctx), cutOff(b.host))}
	}
	return n, err
}

func cutOff(host string) error { return fmt.Errorf("the download from %s was cut off", host) }
