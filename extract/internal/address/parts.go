package address

import "strings"

// Parts are what an address says of whose it is. For github.com/ada/kite and ada.github.io/kite, ada owns the project kite.
type Parts struct {
	Site           string // as a rule, the last two parts of its host
	Owner, Project string
	Deeper         bool // it leads to something within the project
}

// googleSites has little in common with the rest of its domain, and lays its addresses out as a forge does.
const googleSites = "sites.google.com"

// Parse takes an address that Normalise returned.
func Parse(url string) Parts {
	_, path, _ := strings.Cut(withoutScheme(url), "/")
	host, steps := hostOf(url), strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	labels := strings.Split(strings.TrimPrefix(host, "www."), ".")
	subdomains := max(len(labels)-2, 0)
	p := Parts{Site: strings.Join(labels[subdomains:], "."), Owner: strings.Join(labels[:subdomains], ".")}
	if host == googleSites {
		p.Site = host
	}
	if len(steps) > 0 && (forges[host] || host == googleSites) {
		p.Owner, steps = steps[0], steps[1:]
	}
	if len(steps) > 0 {
		p.Project, p.Deeper = strings.TrimSuffix(steps[0], ".git"), len(steps) > 1
	}
	return p
}

// Within reports whether an address leads to a part of what another leads to.
func Within(part, whole string) bool {
	return strings.HasPrefix(strings.ToLower(withoutScheme(part)), strings.ToLower(withoutScheme(whole))+"/")
}
