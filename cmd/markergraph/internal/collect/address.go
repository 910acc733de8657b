package collect

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode"
)

// target is an address to ask. The first of a chain comes from the user, and may be private. Each later one comes from a server.
type target struct {
	url        *url.URL
	publicOnly bool // the chain has passed a public address, which must not send us into the user's own network
}

// link returns where a redirect or a page at t leads.
func (t target) link(reference string) (target, error) {
	u, err := webAddress(t.url, reference)
	return target{url: u, publicOnly: t.publicOnly}, err
}

// webAddress parses a link, which may be relative to a base, and refuses all but http and https.
func webAddress(base *url.URL, link string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(link))
	if err != nil {
		return nil, fmt.Errorf("%.100q is no link", link)
	}
	if base != nil {
		u = base.ResolveReference(u)
	}
	if u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, fmt.Errorf("%.100q is refused: only http and https links are followed", u.Redacted())
	}
	u.Fragment, u.RawQuery = "", strings.ReplaceAll(u.RawQuery, " ", "%20")
	return u, nil
}

var errPrivate = errors.New("a public address may not lead to a private one")

// lookupLimit is short, since behind a proxy there may be no name server to answer.
const lookupLimit = 3 * time.Second

// admit refuses a private address after a public one, and notes a public one.
func (c *Client) admit(ctx context.Context, t target) (target, error) {
	host := t.url.Hostname()
	some, all := localName(host), localName(host)
	if addresses := c.addressesOf(ctx, host); len(addresses) > 0 {
		some = slices.ContainsFunc(addresses, private)
		all = !slices.ContainsFunc(addresses, func(a netip.Addr) bool { return !private(a) })
	}
	if some && t.publicOnly {
		return t, fmt.Errorf("%s is refused: %w", t.url.Host, errPrivate)
	}
	t.publicOnly = !all
	return t, nil
}

func (c *Client) addressesOf(ctx context.Context, host string) []netip.Addr {
	if address, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{address}
	}
	ctx, cancel := context.WithTimeout(ctx, lookupLimit)
	defer cancel()
	addresses, _ := c.lookup(ctx, "ip", host) // a proxy may still know the name; without one, the request reports the failure
	return addresses
}

// localName judges a name that only a proxy can look up. A number such as "127.1" counts as local too.
func localName(host string) bool {
	labels := strings.Split(strings.ToLower(strings.TrimSuffix(host, ".")), ".")
	last := labels[len(labels)-1]
	return len(labels) == 1 || strings.IndexFunc(last, unicode.IsLetter) != 0 ||
		slices.Contains([]string{"localhost", "local", "localdomain", "internal", "lan", "home", "arpa"}, last)
}

// The private ranges that package netip does not know: "this network", and the shared one of carriers and VPNs.
var thisNetwork, sharedRange = netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10")

func private(a netip.Addr) bool {
	a = a.Unmap()
	return !a.IsGlobalUnicast() || a.IsPrivate() || thisNetwork.Contains(a) || sharedRange.Contains(a)
}

type publicOnlyKey struct{}

// guarded has checkConnection hold a request to public addresses, since a name may change its address after admit has looked it up.
// A request through a proxy is exempt: it connects to the proxy, which is the user's own.
func (c *Client) guarded(ctx context.Context, t target) context.Context {
	proxy, _ := c.proxy(t.url) // the request reports a failure
	return context.WithValue(ctx, publicOnlyKey{}, t.publicOnly && proxy == nil)
}

// checkConnection runs before each connection is made.
func checkConnection(ctx context.Context, _, address string, _ syscall.RawConn) error {
	to, err := netip.ParseAddrPort(address)
	if err == nil && ctx.Value(publicOnlyKey{}) == true && private(to.Addr()) {
		return errPrivate
	}
	return err
}
