// Package demo is the sample project, an office tower with made-up data. It is
// written as the files that a team would bring, and loaded through the same
// importers and actions as theirs.
package demo

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

// ProjectID is the demo project's id.
const ProjectID = "riverside"

// The ids of the demo's companies.
const (
	Contractor = "contractor"
	Client     = "client"
	Engineers  = "engineers"
	Facilities = "facilities"
	HVAC       = "hvac"
	Concrete   = "concrete"
	Electrical = "electrical"
	Plumbing   = "plumbing"
)

var companies = []store.Company{
	{ID: Contractor, Name: "Riverside Builders"},
	{ID: Client, Name: "Riverside Holdings"},
	{ID: Engineers, Name: "Riverside Engineering"},
	{ID: Facilities, Name: "Riverside Facilities"},
	{ID: HVAC, Name: "Riverside Mechanical"},
	{ID: Concrete, Name: "Riverside Concrete"},
	{ID: Electrical, Name: "Riverside Electrical"},
	{ID: Plumbing, Name: "Riverside Plumbing"},
}

var members = []store.Member{
	{User: "manager", Name: "Project manager", Role: string(access.Manager), Company: Contractor},
	{User: "superintendent", Name: "Superintendent", Role: string(access.Superintendent), Company: Contractor},
	{User: "engineer", Name: "Engineer", Role: string(access.Engineer), Company: Engineers},
	{User: "owner", Name: "Owner", Role: string(access.Owner), Company: Client},
	{User: "operator", Name: "Operator", Role: string(access.Operator), Company: Facilities},
	{User: "hvac-sub", Name: "HVAC subcontractor", Role: string(access.Subcontractor), Company: HVAC},
	{User: "concrete-sub", Name: "Concrete subcontractor", Role: string(access.Subcontractor), Company: Concrete},
}

// Project returns the demo's settings.
func Project() store.Project {
	return store.Project{ID: ProjectID, Name: "Riverside Tower", Units: "metric", Currency: "USD", TimeZone: "America/Chicago"}
}

// A stage fixes when a workspace's part is loaded: later ones refer to earlier.
type stage int

const (
	scheduleStage stage = iota
	modelsStage
	lookaheadStage
	contractStage
	decisionsStage
	historyStage
	logisticsStage
	roomsStage
	assetsStage
)

type part struct {
	stage stage
	load  func(*Site)
}

// parts is filled by each workspace's file.
var parts []part

func addPart(when stage, load func(*Site)) { parts = append(parts, part{when, load}) }

// Load makes the demo project, unless it is there already. One that a crash
// left half loaded is made again.
func Load(ctx context.Context, runner *action.Runner) error {
	return runner.Store.Exclusive(ctx, func() error {
		whole := false
		err := runner.Store.Write(ctx, ProjectID, func(tx *store.Tx) error {
			project, err := tx.Project(ProjectID)
			if errors.Is(err, store.ErrNotFound) {
				return nil
			}
			if whole = !project.Loading; whole || err != nil {
				return err
			}
			return tx.DeleteProject(ProjectID)
		})
		if whole || err != nil {
			return err
		}
		return fill(ctx, &Site{runner: runner, project: Project(), userFor: func(role string) string { return role }})
	})
}

// Staff makes a project with the demo's companies and users, and nothing in it.
func Staff(ctx context.Context, runner *action.Runner, project store.Project) error {
	site := &Site{runner: runner, project: project, userFor: func(role string) string { return role }}
	return runner.Store.Write(ctx, project.ID, site.found)
}

func fill(ctx context.Context, site *Site) error {
	db, id := site.runner.Store, site.project.ID
	site.ctx, site.Now = ctx, site.runner.Clock()
	site.project.Loading = true
	if err := db.Write(ctx, id, site.found); err != nil {
		return err
	}
	for _, part := range slices.SortedStableFunc(slices.Values(parts), func(a, b part) int { return int(a.stage - b.stage) }) {
		part.load(site)
	}
	if site.failure != nil {
		return fmt.Errorf("load the demo: %w", site.failure)
	}
	site.project.Loading = false
	return db.Write(ctx, id, func(tx *store.Tx) error { return tx.UpdateProject(site.project) })
}

// found stores the project with its companies and members.
func (s *Site) found(tx *store.Tx) error {
	added, err := tx.AddProject(s.project)
	if err != nil {
		return err
	}
	if !added {
		return fmt.Errorf("there is already a project %q", s.project.ID)
	}
	for _, company := range companies {
		if err := tx.PutCompany(s.project.ID, company); err != nil {
			return err
		}
	}
	for _, member := range members {
		user := store.User{ID: s.userFor(member.User), Name: member.Name, Admin: s.project.ID == ProjectID && member.User == "manager"}
		if _, err = tx.User(user.ID); errors.Is(err, store.ErrNotFound) {
			err = tx.PutUser(user)
		}
		if err != nil {
			return err
		}
		member.User = user.ID
		if err := tx.PutMember(s.project.ID, member); err != nil {
			return err
		}
	}
	return nil
}
