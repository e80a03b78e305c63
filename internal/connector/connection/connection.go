// Package connection ties a project to its systems of record. It polls each
// connection, hands what it reads to the same imports that files go through, and
// sends approved writes so that each is made once.
//
// What people set and see is in items. Credentials, tokens and how far each feed
// has been read are secrets of the project: encrypted, and outside the ledger.
package connection

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/acc"
	"github.com/holdpoint/holdpoint/internal/connector/bcfapi"
	"github.com/holdpoint/holdpoint/internal/connector/p6"
	"github.com/holdpoint/holdpoint/internal/connector/procore"
	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// Module has its page in Settings.
var Module = &action.Module{Name: "connections", Title: "Connections"}

var (
	onSettings = []string{"settings"}
	managers   = []access.Role{access.Manager}
	staff      = access.Audience{Roles: access.Staff}
)

// Vendors lists the systems that can be connected.
func Vendors() []remote.Vendor {
	return []remote.Vendor{procore.Vendor, acc.Vendor, p6.Vendor, bcfapi.Vendor}
}

// VendorByID returns a vendor, if there is one with that id.
func VendorByID(id string) (remote.Vendor, bool) {
	for _, vendor := range Vendors() {
		if vendor.ID == id {
			return vendor, true
		}
	}
	return remote.Vendor{}, false
}

// Connections are a project's ties to other systems.
var Connections = item.Kind[Connection]{Name: "connection", Prefix: "CON"}

type record = item.Item[Connection]

// The states of a connection.
const (
	stateSetup        = "setup"
	stateSignIn       = "sign_in"
	stateConnected    = "connected"
	stateFailing      = "failing"
	stateDisconnected = "disconnected"
)

var inUse = item.Query{Statuses: []string{stateSetup, stateSignIn, stateConnected, stateFailing}}

// A Connection is one project of one vendor.
type Connection struct {
	Vendor   string          `json:"vendor"`
	Settings remote.Settings `json:"settings"`
	Feeds    []string        `json:"feeds"`
	// Meanings gives, for each feed, what the vendor's statuses mean here.
	Meanings map[string]map[string]readiness.Outcome `json:"meanings,omitempty"`
	Writes   bool                                    `json:"writes,omitempty"`
	Webhooks bool                                    `json:"webhooks,omitempty"`

	Test    ConnectionTest        `json:"test"`
	Reports map[string]FeedReport `json:"reports,omitempty"`
	// TestsAsked and SyncsAsked let a job see whether another has been asked for since it began.
	TestsAsked int `json:"tests_asked,omitempty"`
	SyncsAsked int `json:"syncs_asked,omitempty"`
	// Testing and Syncing are set while a person waits for the job that they asked for.
	Testing      bool `json:"testing,omitempty"`
	Syncing      bool `json:"syncing,omitempty"`
	NeedsSignIn  bool `json:"needs_sign_in,omitempty"`
	Disconnected bool `json:"disconnected,omitempty"`
	Purged       bool `json:"purged,omitempty"`
}

// A FeedReport is how the last reading of a feed went.
type FeedReport struct {
	Kept     int      `json:"kept"`
	Left     int      `json:"left" doc:"Records that nothing here relies on, which were not stored."`
	Behind   bool     `json:"behind,omitempty" doc:"Set while there is more to read."`
	Problem  string   `json:"problem,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Statuses []string `json:"statuses,omitempty" doc:"As the vendor spells them."`
}

// Header keeps a connection to the staff.
func (c Connection) Header() item.Header {
	title := c.vendor().Name
	if name := c.Settings.Project.Name; name != "" {
		title += ": " + name
	}
	return item.Header{Title: title, Status: c.state(), Audience: staff}
}

func (c Connection) state() string {
	switch {
	case c.Disconnected:
		return stateDisconnected
	case c.NeedsSignIn:
		return stateSignIn
	case c.Settings.Project.ID == "":
		return stateSetup
	case slices.ContainsFunc(c.Feeds, func(feed string) bool { return c.Reports[feed].Problem != "" }):
		return stateFailing
	default:
		return stateConnected
	}
}

func (c Connection) vendor() remote.Vendor {
	vendor, _ := VendorByID(c.Vendor) // it was checked when the connection was made
	return vendor
}

func (c Connection) chosenFeeds() []remote.Feed {
	return slices.DeleteFunc(slices.Clone(c.vendor().Feeds), func(feed remote.Feed) bool { return !slices.Contains(c.Feeds, feed.ID) })
}

// sourceOf is a feed as the Lookahead knows it.
func sourceOf(it *record, feed remote.Feed) works.Source {
	const freshFor = 2 * time.Hour
	return works.Source{ID: it.ID + "-" + feed.ID, Name: feed.Name + " from " + it.Body.vendor().Name, Register: feed.Register, FreshFor: freshFor}
}

func whileConnected(_ *action.Call, it *record) string {
	if it.Body.Disconnected {
		return it.ID + " has been disconnected."
	}
	return ""
}
