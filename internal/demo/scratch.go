package demo

import (
	"crypto/rand"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Module offers scratch copies of the demo.
var Module = &action.Module{Name: "demo", Title: "The demo"}

const (
	scratchLifetime  = 24 * time.Hour
	scratchesPerUser = 3
)

// A load makes calls while its own holds a connection, so too many at once
// would leave none for them.
var loading = semaphore.NewWeighted(4)

func init() {
	action.Define(Module, action.Spec{
		Name:        "create_scratch_demo",
		Description: "Make a copy of the demo project to try things in, with you as its manager. It is thrown away after a day.",
		Effect:      action.Adds,
		Person:      true,
		Global:      true,
		Unlisted:    true,
	}, createScratch)
}

type scratchResult struct {
	Project string `json:"project"`
}

func createScratch(c *action.Call, _ action.None) (scratchResult, error) {
	if !loading.TryAcquire(1) {
		return scratchResult{}, refusal.New(refusal.RateLimited, "Other scratch copies are being made.")
	}
	defer loading.Release(1)

	project := Project()
	project.ID = "scratch-" + strings.ToLower(rand.Text()[:8])
	project.Name += " (scratch copy)"
	project.Expires = c.Now.Add(scratchLifetime)

	own, err := c.Snapshot().ProjectsOf(c.Actor.User)
	if err != nil {
		return scratchResult{}, err
	}
	if oldest, crowded := oldestScratch(own); crowded {
		c.Defer(func(tx *store.Tx) error { return tx.DeleteProject(oldest.ID) })
	}
	// The other parts go to users whose ids no real user can have.
	userFor := func(role string) string {
		if role == "manager" {
			return c.Actor.User
		}
		return "@" + role
	}
	return scratchResult{project.ID}, fill(c.Context(), &Site{runner: c.Runner(), project: project, userFor: userFor})
}

func oldestScratch(projects []store.Project) (oldest store.Project, crowded bool) {
	count := 0
	for _, project := range projects {
		if project.Expires.IsZero() {
			continue
		}
		if count++; count == 1 || project.Expires.Before(oldest.Expires) {
			oldest = project
		}
	}
	return oldest, count >= scratchesPerUser
}
