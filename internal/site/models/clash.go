package models

import (
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
)

// Clashes are what the clash tests have found. A pair of elements keeps one
// clash, and so one id and status, through every revision.
var Clashes = item.Kind[Clash]{Name: "clash", Prefix: "CL"}

// The statuses of a clash.
const (
	Open     = "open"
	Accepted = "accepted" // by a person, for the shapes that they saw
	Resolved = "resolved" // a revision took it away
	Untested = "untested" // no test looks at the pair any more
)

// A Clash is two elements that break a test's rule.
type Clash struct {
	Mode   clash.Mode `json:"mode"`
	A      Party      `json:"a"` // the service, where just one is
	B      Party      `json:"b"`
	Depth  float64    `json:"depth"` // metres
	Gap    float64    `json:"gap,omitempty"`
	Point  Vec        `json:"point"`
	Box    Box        `json:"box"`
	Storey string     `json:"storey,omitempty"` // its name

	Status string `json:"status"`
	// Note says why the status last changed, where Holdpoint changed it.
	Note       string      `json:"note,omitempty"`
	Acceptance *Acceptance `json:"acceptance,omitempty"`
	// Tests are the ids of the tests that find it now.
	Tests []string `json:"tests,omitempty"`
	// Decision is the id of the decision opened from it, if any.
	Decision string `json:"decision,omitempty"`
}

// A Party is one element of a clash, as it was when last tested.
type Party struct {
	Model    string `json:"model"`
	Company  string `json:"company,omitempty"`
	GUID     string `json:"guid"`
	Name     string `json:"name"`
	Class    string `json:"class"`
	Type     string `json:"type,omitempty"`
	TypeKind string `json:"type_kind,omitempty"`
	System   string `json:"system,omitempty"`
	Shape    string `json:"shape"` // its fingerprint
}

// An Acceptance is a person's word that a clash may stay.
type Acceptance struct {
	By     access.Author `json:"by"`
	At     time.Time     `json:"at"`
	Reason string        `json:"reason"`
}

// Header shows a clash to the companies whose models it is in.
func (c Clash) Header() item.Header {
	companies := slices.DeleteFunc([]string{c.A.Company, c.B.Company}, func(id string) bool { return id == "" })
	return item.Header{Title: c.Title(), Status: c.Status, Audience: access.Audience{Companies: companies}}
}

// Title names the clash, as in "D22 hits B14".
func (c Clash) Title() string { return fmt.Sprintf("%s %s %s", c.A.Label(), c.Verb(), c.B.Label()) }

// Verb says what the first element does to the second.
func (c Clash) Verb() string {
	switch {
	case c.Mode == clash.Duplicate:
		return "doubles"
	case c.Depth == 0:
		return "is too close to"
	default:
		return "hits"
	}
}

// Label is what to call the element in a sentence.
func (p Party) Label() string { return building.Label(p.Name, p.Class) }

// Sketch returns the party as an element with no shape, for engines that sort by kind.
func (p Party) Sketch() *building.Element {
	return &building.Element{GUID: p.GUID, Name: p.Name, Class: p.Class, Type: p.Type, TypeKind: p.TypeKind, System: p.System}
}
