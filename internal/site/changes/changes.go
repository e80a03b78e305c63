// Package changes is what workspaces share about changes to the contract: which
// decisions bear on the building, the papers that follow from them, their
// numbers, and the look of a printed one.
package changes

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// An Entry is one decision, as another workspace shows it.
type Entry struct {
	action.Link
	Phase    string    `json:"phase"`
	Outcome  string    `json:"outcome,omitempty" doc:"The title of the option that was approved."`
	Approved time.Time `json:"approved,omitzero"`
}

// A Query matches a decision that concerns any of the elements, or that changes
// a run of the system.
type Query struct {
	Elements []string
	System   string
}

// A Source is provided by the module that keeps decisions.
type Source func(*action.Call, Query) ([]Entry, error)

// Find returns the matching decisions that the caller may see, oldest first.
func Find(c *action.Call, query Query) ([]Entry, error) {
	var entries []Entry
	for _, source := range action.Parts[Source](c.Catalog()) {
		found, err := source(c, query)
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	return entries, nil
}
