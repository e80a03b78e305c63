package readiness

import (
	"fmt"
	"slices"
	"strings"
)

// A Scope says which packages something covers: "project", or a kind and a name,
// as in "location:Tower/L3". A location covers all below it, by whole segments.
type Scope string

// Project covers every package.
const Project Scope = "project"

// ScopeKinds are the words that may come before the colon.
var ScopeKinds = []string{"package", "location", "trade", "drawing", "activity", "company"}

// ParseScope checks a scope and returns it with its kind in lower case.
func ParseScope(s string) (Scope, error) {
	kind, name, _ := strings.Cut(s, ":")
	kind, name = strings.ToLower(strings.TrimSpace(kind)), strings.TrimSpace(name)
	switch {
	case name == "" && slices.Contains([]string{"PROJECT", "PROJECTWIDE", "WHOLEPROJECT"}, Key(kind)):
		return Project, nil
	case locationKey(name) != "" && slices.Contains(ScopeKinds, kind):
		return Scope(kind + ":" + name), nil
	}
	return "", fmt.Errorf("%q is not a scope; write project, or one of %s with a colon and a name, as in location:Tower/L3",
		s, strings.Join(ScopeKinds, ", "))
}

// Covers reports whether the scope reaches the package.
func (s Scope) Covers(p *Package) bool { return slices.Contains(p.ScopeKeys(), s.Key()) }

// Key is the form in which scopes are compared.
func (s Scope) Key() string {
	kind, name, _ := strings.Cut(string(s), ":")
	if kind == "location" {
		return "location:" + locationKey(name)
	}
	return kind + ":" + Key(name)
}

// ScopeKeys lists the key of every scope that covers the package, so that finding
// its constraints costs the same however many the project has.
func (p *Package) ScopeKeys() []string {
	keys := []string{"project:", "package:" + Key(p.ID), "trade:" + Key(p.Trade), "activity:" + Key(p.Activity), "company:" + Key(p.Company)}
	for _, drawing := range p.Drawings {
		keys = append(keys, "drawing:"+Key(drawing.Number))
	}
	path := locationKey(p.Location)
	for i := range len(path) {
		if path[i] == '/' {
			keys = append(keys, "location:"+path[:i+1])
		}
	}
	return keys
}

// locationKey ends every segment with a slash, which keeps L3 from matching L30.
func locationKey(location string) string {
	var path strings.Builder
	for segment := range strings.FieldsFuncSeq(location, func(r rune) bool { return r == '/' || r == '\\' || r == '>' }) {
		if key := Key(segment); key != "" {
			path.WriteString(key + "/")
		}
	}
	return path.String()
}
