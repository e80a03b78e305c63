// Package schedules is the project's schedule, as the workspaces share it.
//
// Three things stay apart. An update is an imported file, and never changes.
// The baseline is the update that a person has named so. The forecast is the
// current update with the approved changes laid over it, and is computed, not stored.
package schedules

import (
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/risk"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
)

// The kinds of item.
var (
	Updates = item.Kind[Update]{Name: "schedule_update", Prefix: "UPD"}
	Changes = item.Kind[Change]{Name: "forecast_change", Prefix: "FC"}
	Setups  = item.Kind[Setup]{Name: "schedule"}
)

// SetupID is the id of a project's one Setup.
const SetupID = "SCHEDULE"

// Watches names the kinds that the forecast depends on, for a proposal's Watches.
func Watches() []string { return []string{Setups.Name, Changes.Name} }

// An Update is one imported schedule.
type Update struct {
	Name     string            `json:"name"`
	File     string            `json:"file"`
	FileName string            `json:"file_name"`
	Format   schedfile.Format  `json:"format"`
	Options  schedfile.Options `json:"options"`

	Project    string   `json:"project"`
	DataDate   cpm.Time `json:"data_date"`
	Finish     cpm.Time `json:"finish"`
	Activities int      `json:"activities"`
	Notes      []string `json:"notes,omitempty"`
}

// Header names the update.
func (u Update) Header() item.Header { return item.Header{Title: u.Name} }

// Setup says which updates play which part, and what the project has chosen.
type Setup struct {
	Current  string          `json:"current"`
	Baseline string          `json:"baseline,omitempty"`
	Contract impact.Contract `json:"contract"`
	Risk     *risk.Model     `json:"risk,omitempty"`
}

// Header names the setup.
func (Setup) Header() item.Header { return item.Header{Title: "Project schedule"} }

// The states of a Change.
const (
	// InForce changes are part of the forecast.
	InForce = "in_force"
	// Absorbed changes came back in an update: the scheduler has taken them in.
	Absorbed = "absorbed"
	// Overtaken changes no longer fit the current update.
	Overtaken = "overtaken"
	Withdrawn = "withdrawn"
)

// A Change is an approved change to the forecast.
type Change struct {
	Origin item.Ref `json:"origin"`
	Key    string   `json:"key,omitempty"`
	Title  string   `json:"title"`
	Reason string   `json:"reason,omitempty"`

	// Approved is the change as it was applied to the update On.
	Approved impact.Change `json:"approved"`
	On       string        `json:"on"`
	// Effective is what is left of it under the current update.
	Effective impact.Change `json:"effective"`

	Previous []Activity  `json:"previous"`
	Finish   impact.Move `json:"finish"`
	Summary  string      `json:"summary"`

	// AbsorbedBy is the number of the first update that held its steps.
	AbsorbedBy int `json:"absorbed_by,omitempty"`

	Status string `json:"status"`
	Why    string `json:"why,omitempty"` // it is no longer in force, or not whole
}

// Header files the change under what brought it about.
func (c Change) Header() item.Header {
	return item.Header{Title: c.Title, Status: c.Status, Parent: c.Origin.ID}
}

// Moved is the event that the forecast is another: an update has landed, or a
// change was applied or withdrawn. Current already gives the new one. With no
// field set, only the contract milestones or the risk model have changed.
type Moved struct {
	// Update is the id of the update that has become current, if one has.
	Update string
	// Change is the id of the change that was applied or withdrawn, if one was.
	Change string
	// Activities are the codes of those that are new, gone, or on other dates.
	Activities []string
}
