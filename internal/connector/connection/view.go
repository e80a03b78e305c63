package connection

import (
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

var toolPages = []string{"settings", "decisions"}

// A ConnectionSummary is all that an agent learns of a connection.
type ConnectionSummary struct {
	ID     string   `json:"id"`
	Title  string   `json:"title"`
	State  string   `json:"state" enum:"setup,sign_in,connected,failing,disconnected"`
	Writes []string `json:"writes" doc:"The kinds that may be proposed."`
}

func summarise(it *record) ConnectionSummary {
	summary := ConnectionSummary{ID: it.ID, Title: it.Body.Header().Title, State: it.Body.state()}
	if it.Body.Writes && !it.Body.Disconnected {
		summary.Writes = it.Body.vendor().Writes
	}
	return summary
}

// A WriteSummary says how far a write has come.
type WriteSummary struct {
	ID       string      `json:"id"`
	Version  int         `json:"version"`
	Title    string      `json:"title"`
	State    string      `json:"state" enum:"queued,sent,confirmed,attention,cancelled"`
	Why      string      `json:"why,omitempty"`
	Conflict bool        `json:"conflict,omitempty" doc:"The vendor's value changed after the approval."`
	Key      string      `json:"key"`
	Proposal string      `json:"proposal"`
	Made     remote.Made `json:"made,omitzero" required:"false"`
}

func summariseWrite(it *item.Item[VendorWrite]) WriteSummary {
	w := it.Body
	return WriteSummary{ID: it.ID, Version: it.Version, Title: w.Label, State: w.State, Why: w.Why, Conflict: w.Conflict, Key: w.Key, Proposal: w.Proposal, Made: w.Made}
}

// latestWrites returns every write that is not over, and then the newest that are.
func latestWrites(c *action.Call, connection string, over int) ([]WriteSummary, error) {
	var summaries []WriteSummary
	for _, query := range []item.Query{{Statuses: []string{attention, queued, sent}}, {Statuses: []string{confirmed, cancelled}, Limit: over}} {
		query.Parent, query.NewestFirst = connection, true
		writes, err := Writes.List(c, query)
		if err != nil {
			return nil, err
		}
		for _, it := range writes {
			summaries = append(summaries, summariseWrite(it))
		}
	}
	return summaries, nil
}

// ConnectionList is the project's connections and their latest writes.
type ConnectionList struct {
	Connections []ConnectionSummary `json:"connections"`
	Writes      []WriteSummary      `json:"writes"`
}

// ConnectionDetail is a connection as its settings page shows it.
type ConnectionDetail struct {
	ConnectionSummary
	Version   int             `json:"version"`
	Setup     Connection      `json:"setup"`
	Tried     time.Time       `json:"tried,omitzero" required:"false"`
	Synced    time.Time       `json:"synced,omitzero" required:"false"`
	Paused    time.Time       `json:"paused,omitzero" required:"false"`
	Meanings  []StatusMeaning `json:"meanings"`
	Files     []SourceFile    `json:"files"`
	Outbox    []WriteSummary  `json:"outbox"`
	Proposals []string        `json:"proposals"`
}

// ConnectionSettings is everything on the settings page.
type ConnectionSettings struct {
	Vendors     []remote.Vendor    `json:"vendors"`
	Connections []ConnectionDetail `json:"connections"`
	Callback    string             `json:"callback" doc:"The redirect address to register with a vendor."`
	Topics      []remote.Choice    `json:"topics"`
	Changes     []remote.Choice    `json:"changes"`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_connections",
		Description: "List the connections to Procore, ACC, P6 and BCF servers, with the writes that each takes, and how the latest writes stand.",
		Roles:       access.Staff, Pages: toolPages,
	}, list)
	action.Define(Module, action.Spec{
		Name: "get_connection_settings", Description: "Everything that the Connections tab shows. It holds no secret.",
		Person: true, Roles: access.Staff, Pages: onSettings,
	}, settings)
	Module.Provide(action.Inbox(inbox))
}

func list(c *action.Call, _ action.None) (out ConnectionList, err error) {
	const fewWrites = 5
	all, err := Connections.List(c, inUse)
	if err != nil {
		return out, err
	}
	for _, it := range all {
		out.Connections = append(out.Connections, summarise(it))
	}
	out.Writes, err = latestWrites(c, "", fewWrites)
	return out, err
}

const mostShown = 50

func settings(c *action.Call, _ action.None) (ConnectionSettings, error) {
	out := ConnectionSettings{Vendors: Vendors(), Callback: c.PublicURL() + CallbackPath}
	all, err := Connections.List(c, item.Query{})
	if err != nil || len(all) == 0 {
		return out, err
	}
	for _, it := range all {
		detail, err := detailOf(c, it)
		if err != nil {
			return out, err
		}
		out.Connections = append(out.Connections, detail)
	}
	if out.Topics, err = choicesOf(c, models.Topics, item.Query{NewestFirst: true, Limit: 10 * mostShown}); err != nil {
		return out, err
	}
	out.Changes, err = choicesOf(c, schedules.Changes, item.Query{Statuses: []string{schedules.InForce}})
	return out, err
}

func choicesOf[T item.Body](c *action.Call, kind item.Kind[T], query item.Query) ([]remote.Choice, error) {
	items, err := kind.List(c, query)
	var choices []remote.Choice
	for _, it := range items {
		choices = append(choices, remote.Choice{ID: it.ID, Name: it.ID + " " + it.Body.Header().Title})
	}
	return choices, err
}

func detailOf(c *action.Call, it *record) (ConnectionDetail, error) {
	detail := ConnectionDetail{ConnectionSummary: summarise(it), Version: it.Version, Setup: it.Body}
	p, err := progressOf(it.ID).read(c)
	if err != nil {
		return detail, err
	}
	if detail.Tried, detail.Synced = p.Tried, p.Synced; p.Paused.After(c.Now) {
		detail.Paused = p.Paused
	}
	for _, feed := range it.Body.chosenFeeds() {
		for _, status := range it.Body.Reports[feed.ID].Statuses {
			outcome := register.Meaning(feed.Register, status, it.Body.Meanings[feed.ID])
			detail.Meanings = append(detail.Meanings, StatusMeaning{Feed: feed.ID, Status: status, Outcome: outcome})
		}
	}
	files, err := Files.List(c, item.Query{Parent: it.ID, NewestFirst: true, Limit: mostShown})
	if err != nil {
		return detail, err
	}
	for _, file := range files {
		detail.Files = append(detail.Files, file.Body)
	}
	proposals, err := vendorWrites.Open(c, it.Ref)
	if err != nil {
		return detail, err
	}
	for _, proposal := range proposals {
		detail.Proposals = append(detail.Proposals, proposal.ID)
	}
	detail.Outbox, err = latestWrites(c, it.ID, mostShown)
	return detail, err
}

func inbox(c *action.Call) ([]action.Need, error) {
	if c.Actor.Role != access.Manager {
		return nil, nil
	}
	var needs []action.Need
	add := func(id, connection, text string, since time.Time) error {
		link, err := c.Link(Connections.Ref(connection))
		needs = append(needs, action.Need{Kind: "connection", ID: id, Text: text, Since: since, Link: link})
		return err
	}
	signedOut, err := Connections.List(c, item.Query{Statuses: []string{stateSignIn}})
	for _, it := range signedOut {
		err = errors.Join(err, add(it.ID, it.ID, "Sign in to "+it.Body.Header().Title, it.Updated))
	}
	stuck, listErr := Writes.List(c, item.Query{Statuses: []string{attention}})
	for _, it := range stuck {
		err = errors.Join(err, add(it.ID, it.Body.Connection, it.ID+" needs attention. "+it.Body.Why, it.Updated))
	}
	return needs, errors.Join(err, listErr)
}
