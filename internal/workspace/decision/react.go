package decision

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/site/drawings"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() {
	action.Subscribe(Module, func(c *action.Call, _ models.Revised) error {
		if err := confirmFixes(c); err != nil {
			return err
		}
		return reassessAll(c, "")
	})
	action.Subscribe(Module, func(c *action.Call, _ schedules.Moved) error { return reassessAll(c, "") })
	action.Subscribe(Module, func(c *action.Call, saved action.Saved) error {
		if saved.Includes(contracts.Contracts.Name, contracts.Accounts.Name, drawings.Sheets.Name) {
			if err := reassessAll(c, ""); err != nil {
				return err
			}
		}
		return holdPackages(c, saved)
	})
}

// reassessAll brings the unsettled decisions up to date. One whose figures have
// not moved keeps its version.
func reassessAll(c *action.Call, except string) error {
	open, err := inPhases(c, unsettled...)
	if err != nil {
		return err
	}
	for _, d := range open {
		if d.ID == except || !slices.Contains(unsettled, d.Body.Phase()) {
			continue
		}
		if err := saveIfChanged(d, func() error { return reassess(c, d) }); err != nil {
			return err
		}
	}
	return nil
}

func saveIfChanged(d *record, change func() error) error {
	before, err := json.Marshal(d.Body)
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	after, err := json.Marshal(d.Body)
	if err == nil && !bytes.Equal(before, after) {
		d.Save()
	}
	return err
}

// confirmFixes says of each ordered change whether the models now show it.
func confirmFixes(c *action.Call) error {
	ordered, err := inPhases(c, ChangeOrderDrafted)
	if err != nil || len(ordered) == 0 {
		return err
	}
	set, err := models.Current(c)
	if err != nil {
		return err
	}
	for _, d := range ordered {
		report := d.Body.selected().Assessment.Report
		if report == nil || d.Body.Sketch != nil {
			continue
		}
		err := saveIfChanged(d, func() error {
			d.Body.Built = new(route.Confirm(siteOf(set), *report))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// holdPackages keeps the work that an open decision touches from being released.
func holdPackages(c *action.Call, saved action.Saved) error {
	for _, ref := range saved.Items {
		if ref.Kind != decisions.Name {
			continue
		}
		d, err := decisions.Get(c, ref.ID)
		if err != nil {
			return err
		}
		if slices.Contains(unsettled, d.Body.Phase()) {
			title := d.ID + " is undecided: " + d.Body.Title
			err = action.Emit(c, works.Hold{Origin: d.Ref, Title: title, Kind: "design", Owner: d.Author.User, Activities: d.Body.Activities})
		} else {
			err = action.Emit(c, works.Lift{Origin: d.Ref, Why: d.ID + ": " + d.Body.nextStep()})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
