package lookahead

import (
	"cmp"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_sources",
		Description: "List where the registers come from: whether each source is verified, stale or down, and its last verified revision. While one is down, packages that rely on it are unverified.",
		Roles:       access.Insiders,
		Pages:       onBoard,
		Region:      "registers",
	}, listSources)
	action.On(Module, Sources, action.Spec{
		Name:        "update_source",
		Description: "Set a source's freshness limit, mark it down, vouch that it is up to date, or stop using it.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       planners,
		Region:      "registers",
	}, nil, updateSource)
}

// A SourceView is a source's health.
type SourceView struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Status   string    `json:"status" enum:"verified,partial,stale,down,waiting,disconnected" doc:"partial: some rows could not be read."`
	Why      string    `json:"why,omitempty"`
	Verified time.Time `json:"verified,omitzero"`
	Revision string    `json:"revision,omitempty"`

	Version    int           `json:"version,omitempty"`
	Register   register.Kind `json:"register,omitempty"`
	Via        string        `json:"via,omitempty" enum:"file,folder,connector"`
	Folder     string        `json:"folder,omitempty"`
	FreshHours int           `json:"fresh_hours,omitempty"`
	Unplaced   []Unplaced    `json:"unplaced,omitempty"`
}

// A SourceList is every source.
type SourceList struct {
	Sources  []SourceView `json:"sources"`
	CanWatch bool         `json:"can_watch,omitempty" doc:"The server's owner allows watched folders."`
}

type detailInput struct {
	Detail bool `json:"detail,omitempty" doc:"Adds settings, and the rows that could not be placed."`
}

func listSources(c *action.Call, in detailInput) (SourceList, error) {
	sources, err := Sources.List(c, item.Query{})
	list := SourceList{CanWatch: c.Setting(watchRootSetting) != ""}
	for _, source := range sources {
		body := &source.Body
		view := SourceView{ID: source.ID, Name: body.Name, Verified: body.Verified, Revision: body.Revision}
		view.Status, view.Why = body.health(c.Now)
		if in.Detail {
			view.Version = source.Version
			view.Register = body.Register
			view.Via = body.Via
			view.Folder = body.Folder
			view.FreshHours, view.Unplaced = int(body.FreshFor.Hours()), body.Unplaced
		}
		list.Sources = append(list.Sources, view)
	}
	return list, err
}

func (s *Source) health(now time.Time) (status, why string) {
	if outage, isDown := s.down(); isDown {
		return "down", outage.Why
	}
	if stale, ok := s.staleness(); ok && !stale.From.After(now) {
		return "stale", stale.Why
	}
	for _, outage := range s.Outages {
		if outage.Until.IsZero() {
			return "partial", outage.Why
		}
	}
	switch {
	case s.Disconnected:
		return "disconnected", ""
	case s.Verified.IsZero():
		return "waiting", ""
	}
	return "verified", ""
}

type updateSourceInput struct {
	FreshHours *int   `json:"fresh_hours,omitempty" minimum:"0" maximum:"8760" doc:"How long it stays trusted without a refresh; 0 for no limit."`
	Mark       string `json:"mark,omitempty" enum:"down,verified,disconnected"`
	Reason     string `json:"reason,omitempty" maxLength:"200"`
}

func updateSource(c *action.Call, source *item.Item[Source], in updateSourceInput) (Made, error) {
	body := &source.Body
	if body.Via == viaConnector {
		return Made{}, refusal.New(refusal.PreconditionFailed, "%s is kept by its connector.", body.Name).
			Then("Change or disconnect it in the connector's settings.")
	}
	if in.FreshHours != nil {
		body.closeStaleness(c.Now)
		body.FreshFor = time.Duration(*in.FreshHours) * time.Hour
	}
	switch in.Mark {
	case "down":
		markDown(c, source, cmp.Or(in.Reason, "marked down by "+c.Actor.Name))
	case "verified":
		body.closeStaleness(c.Now)
		body.endOutages(c.Now, func(Outage) bool { return true })
		body.Verified, body.Disconnected = c.Now, false
	case "disconnected":
		disconnect(c, source)
	}
	c.Note("%s", phrase.Join(": ", "Changed "+body.Name, in.Mark, in.Reason))
	source.Save()
	return Made{source.ID}, nil
}
