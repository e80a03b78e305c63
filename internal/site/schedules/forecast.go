package schedules

import (
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

// A Schedule is the forecast or an update, computed. It is shared between
// calls, so nothing in it may be changed.
type Schedule struct {
	*cpm.Result
	Setup Setup
	// Update is the update that it is, or that it rests on.
	Update *item.Item[Update]
	// Stamp changes exactly when the content does.
	Stamp string
}

// Current returns the forecast, or nil if no schedule has been imported. It
// does not look at the caller's scope: keep what they may not see out of the reply.
func Current(c *action.Call) (*Schedule, error) {
	c = c.Unscoped()
	setup, err := Setups.Find(c, SetupID)
	if setup == nil || err != nil {
		return nil, err
	}
	inForce, err := Changes.List(c, item.Query{Statuses: []string{InForce}})
	if err != nil {
		return nil, err
	}
	return forecastOf(c, setup.Body, inForce)
}

func forecastOf(c *action.Call, setup Setup, inForce []*item.Item[Change]) (*Schedule, error) {
	s, err := load(c, setup, setup.Current)
	if len(inForce) == 0 || err != nil {
		return s, err
	}
	changes := make([]impact.Change, len(inForce))
	for i, change := range inForce {
		changes[i] = change.Body.Effective
	}
	s.Stamp = stampOf(s.Stamp, changes)
	s.Result, err = computed.Get(s.Stamp, func() (*cpm.Result, error) {
		forecast, _, err := impact.Apply(s.Result, changes...)
		return forecast, err
	})
	return s, err
}

// Require is Current, but refuses if there is no schedule.
func Require(c *action.Call) (*Schedule, error) {
	s, err := Current(c)
	if s == nil && err == nil {
		err = refusal.New(refusal.PreconditionFailed, "The project has no schedule yet.").
			Then("Upload an XER, P6 XML, MS Project XML, CSV or XLSX file, and pass it to import_schedule.")
	}
	return s, err
}

// Named returns "forecast" (or ""), "baseline", "update" for the current one, or an update by id or name.
func Named(c *action.Call, name string) (*Schedule, error) {
	forecast, err := Require(c)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(name) {
	case "", "forecast":
		return forecast, nil
	case "update":
		name = forecast.Setup.Current
	case "baseline":
		if name = forecast.Setup.Baseline; name == "" {
			return nil, refusal.New(refusal.PreconditionFailed, "The project has no baseline.").
				Then("Import it with import_schedule and baseline true, or ask your person to name an update as the baseline.")
		}
	}
	return load(c.Unscoped(), forecast.Setup, name)
}

// Baseline returns the baseline, or nil if there is none or it is another project's.
func (s *Schedule) Baseline(c *action.Call) (*cpm.Result, error) {
	if s.Setup.Baseline == "" {
		return nil, nil //nolint:nilnil // no baseline is no fault
	}
	baseline, err := load(c.Unscoped(), s.Setup, s.Setup.Baseline)
	if err != nil || !compare.Related(baseline.Result, s.Result) {
		return nil, err
	}
	return baseline.Result, nil
}

func load(c *action.Call, setup Setup, name string) (*Schedule, error) {
	update, err := Updates.Resolve(c, name)
	if err != nil {
		return nil, err
	}
	stamp := stampOf(update.Body.File, update.Body.Options)
	result, err := computed.Get(stamp, func() (*cpm.Result, error) {
		file, err := Reopen(c, update.Body)
		if err != nil {
			return nil, err
		}
		return cpm.Compute(file.Schedule)
	})
	return &Schedule{Result: result, Setup: setup, Update: update, Stamp: stamp}, err
}

// Reopen reads an update's file again, with all that was not understood.
func Reopen(c *action.Call, update Update) (*schedfile.File, error) {
	upload, err := c.File(update.File)
	if err != nil {
		return nil, err
	}
	return schedfile.Read(update.FileName, upload.Data, update.Options)
}

// Read reads and computes an upload. What is wrong with it comes back as a
// refusal, or as a *schedfile.ChoiceError if a project must be picked.
func Read(upload action.Upload, options schedfile.Options) (Update, *schedfile.File, *cpm.Result, error) {
	file, err := schedfile.Read(upload.Name, upload.Data, options)
	if err != nil {
		return Update{}, nil, nil, refuseFile(err)
	}
	result, err := cpm.Compute(file.Schedule)
	if err == nil && len(result.Dates) == 0 {
		err = errors.New("the project has no activities")
	}
	if err != nil {
		return Update{}, nil, nil, refuseFile(fmt.Errorf("%s: %w", upload.Name, err))
	}
	// Fixing the choice makes the update the same however it was spelt.
	options.Project = file.Schedule.Key
	update := Update{
		File: upload.Hash, FileName: upload.Name, Format: file.Format, Options: options, Project: file.Schedule.Code,
		DataDate: file.Schedule.Now(), Finish: result.Finish, Activities: len(result.Dates), Notes: file.Notes,
	}
	computed.Put(stampOf(update.File, update.Options), result)
	return update, file, result, nil
}

func refuseFile(err error) error {
	refused := refusal.New(refusal.InvalidInput, "%v.", err)
	switch {
	case errors.As(err, new(*schedfile.ChoiceError)):
		return err
	case errors.Is(err, schedfile.ErrTooLarge):
		return refusal.New(refusal.TooLarge, "%v.", err)
	case errors.Is(err, schedfile.ErrNoDates):
		return refused.Then("Import it again with data_date.")
	case errors.As(err, new(*table.Error)):
		return imports.Refuse(err, "")
	default:
		return refused.Then("Nothing was changed. Put this right, and import the file again.")
	}
}
