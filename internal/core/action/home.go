package action

import "time"

// An Inbox is a module part that lists what waits there for the caller.
type Inbox func(*Call) ([]Need, error)

// A Need is one line of "Needs you".
type Need struct {
	Kind  string    `json:"kind" doc:"proposal, ask, or a word of the workspace's own."`
	ID    string    `json:"id" doc:"The proposal, ask or other record that waits."`
	Text  string    `json:"text"`
	Link  Link      `json:"link" doc:"Where to deal with it."`
	Since time.Time `json:"since"`
	Due   time.Time `json:"due,omitzero"`
}

// An Overview is a module part that gives its figures for the project's home page.
type Overview func(*Call) ([]Tile, error)

// A Tile is one figure on the home page.
type Tile struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Format string `json:"format,omitempty" enum:"money,date" doc:"Set if the value is a plain amount or an ISO date."`
	Detail string `json:"detail,omitempty"`
	Page   string `json:"page" doc:"The path of the page behind the figure."`
	Alert  bool   `json:"alert,omitempty"`
}

// A Searcher is a module part that finds what is not an item with a page of
// its own, such as activities. The core searches those items by id and title.
type Searcher func(c *Call, query string, limit int) ([]Link, error)
