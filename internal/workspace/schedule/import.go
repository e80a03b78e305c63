package schedule

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

type importInput struct {
	File     string `json:"file" maxLength:"100" doc:"An uploaded XER, P6 XML, MS Project XML, CSV or XLSX file."`
	Name     string `json:"name,omitempty" maxLength:"200" doc:"What to call it, such as March update."`
	Baseline bool   `json:"baseline,omitempty" doc:"Keep it as the baseline, if the project has none yet."`
	schedfile.Options
}

// ScheduleImported is what became of a file.
type ScheduleImported struct {
	UpdateRow
	Unchanged   bool   `json:"unchanged,omitempty" doc:"Set if this very file had been imported already."`
	DatesDiffer int    `json:"dates_differ,omitempty" doc:"Activities whose stored dates are not the computed ones."`
	StoredDates string `json:"stored_dates" doc:"Whether the file's own dates agree with the computed ones."`
	Change      string `json:"change,omitempty" doc:"How it differs from the update before."`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "import_schedule",
		Description: "Imports an uploaded schedule as a new update and computes its dates. It becomes the current update, unless it is " +
			"the baseline or older than the current one. Approved changes are carried over, and approvals whose dates it moves lapse. " +
			"A first schedule without progress is the baseline too. If the file holds several projects, the refusal offers each.",
		Effect: action.Adds, Roles: planners, Region: updatesRegion,
	}, importSchedule)
}

func importSchedule(c *action.Call, in importInput) (ScheduleImported, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return ScheduleImported{}, err
	}
	body, file, result, err := schedules.Read(upload, in.Options)
	if choice, ok := errors.AsType[*schedfile.ChoiceError](err); ok {
		err = offerProjects(c, upload.Name, choice)
	}
	if err != nil {
		return ScheduleImported{}, err
	}
	before, err := schedules.Current(c)
	if err != nil {
		return ScheduleImported{}, err
	}
	agreement := compare.Stored(result)
	out := ScheduleImported{DatesDiffer: agreement.Differ, StoredDates: agreement.Summary}
	body.Name = cmp.Or(in.Name, fmt.Sprintf("%s, %s", cmp.Or(body.Project, upload.Name), body.DataDate.Format("2 Jan 2006")))
	related := before != nil && compare.Related(before.Result, result)
	if before != nil && !related {
		body.Notes = append(body.Notes, fmt.Sprintf("It shares few activity IDs with %s, so it may be another project.", before.Update.ID))
	}
	update, isNew, err := keep(c, body)
	if err != nil {
		return out, err
	}
	out.Unchanged = !isNew

	older := related && body.DataDate < before.Update.Body.DataDate
	becomesCurrent := before == nil || !in.Baseline && !older && update.ID != before.Update.ID
	var setup *item.Item[schedules.Setup]
	if becomesCurrent {
		setup, err = schedules.Adopt(c, update.ID)
	} else {
		setup, err = schedules.Setups.Get(c, schedules.SetupID)
	}
	if err != nil {
		return out, err
	}
	if becomesCurrent && related {
		if out.Change, err = changeSince(c, before.Update.ID, result); err != nil {
			return out, err
		}
	}
	isBaseline := in.Baseline || before == nil && !hasProgress(result)
	if err := settleBaseline(c, setup, update, isBaseline, upload, file); err != nil {
		return out, err
	}
	c.About(update.Ref)
	c.Note("Imported %s as %s.", upload.Name, update.ID)
	out.UpdateRow = updateRow(update, setup.Body)
	return out, nil
}

func offerProjects(c *action.Call, name string, choice *schedfile.ChoiceError) error {
	const most = 60
	no := refusal.New(refusal.InvalidInput, "%s holds %d projects, and one must be chosen.", name, len(choice.Projects)).
		Then("Choose the project to import.").WithDetails(choice.Projects)
	if choice.Asked != "" {
		no.Message = fmt.Sprintf("%s has no project %.60q.", name, choice.Asked)
	}
	projects := slices.DeleteFunc(slices.Clone(choice.Projects), func(p schedkit.Project) bool { return p.Activities == 0 })
	if len(projects) == 0 {
		return refusal.New(refusal.InvalidInput, "%s holds %d projects, but none has any activities.", name, len(choice.Projects))
	}
	slices.SortStableFunc(projects, func(a, b schedkit.Project) int { return cmp.Compare(a.Role, b.Role) })
	for _, project := range projects[:min(len(projects), most)] {
		arguments := maps.Clone(c.Arguments())
		arguments["project"] = project.Key
		label := fmt.Sprintf("%s %s (%d activities)", project.Code, project.Name, project.Activities)
		if project.Role != "" {
			label += ", " + string(project.Role)
		}
		no = no.WithFixes(refusal.Fix{Label: label, Action: "import_schedule", Arguments: arguments})
	}
	return no
}

// keep stores an update, unless the same one is there already.
func keep(c *action.Call, body schedules.Update) (update *item.Item[schedules.Update], isNew bool, err error) {
	all, err := schedules.Updates.List(c, item.Query{})
	if err != nil {
		return nil, false, err
	}
	for _, earlier := range all {
		if earlier.Body.File == body.File && earlier.Body.Options == body.Options {
			return earlier, false, nil
		}
	}
	update, err = schedules.Updates.Create(c, body)
	return update, true, err
}

func hasProgress(r *cpm.Result) bool {
	return slices.ContainsFunc(r.Schedule.Activities, func(a cpm.Activity) bool { return a.Status != cpm.NotStarted })
}

func changeSince(c *action.Call, previous string, result *cpm.Result) (string, error) {
	earlier, err := schedules.Named(c, previous)
	if err != nil {
		return "", err
	}
	summary := compare.Schedules(earlier.Result, result).Summary
	carried, err := c.Items().Summaries(schedules.Changes.Name, item.Query{Statuses: []string{schedules.InForce}})
	if len(carried) > 0 {
		summary += fmt.Sprintf(" The forecast adds %s to it; withdraw any that the scheduler has modelled another way.",
			phrase.Count(len(carried), "approved change"))
	}
	return summary, err
}

// settleBaseline gives a project its first baseline: the update itself if that
// is wanted, or else the one that its file brings along.
func settleBaseline(c *action.Call, setup *item.Item[schedules.Setup], update *item.Item[schedules.Update], wanted bool, upload action.Upload, file *schedfile.File) error {
	if held := setup.Body.Baseline; held != "" {
		if wanted && held != update.ID {
			return refusal.New(refusal.PreconditionFailed, "The baseline is %s already, and only a person may replace it.", held).
				Then("Import the file as an update; a manager can then make it the baseline on the Schedule page.")
		}
		return nil
	}
	if wanted {
		setup.Body.Baseline = update.ID
		setup.Save()
		return nil
	}
	options := update.Body.Options
	if options.Project = file.Baseline(); options.Project == "" {
		return nil
	}
	body, _, _, err := schedules.Read(upload, options)
	if _, refused := refusal.From(err); refused {
		c.Corrected("The baseline in the file was left out: %v", err)
		return nil
	} else if err != nil {
		return err
	}
	body.Name = body.Project
	baseline, _, err := keep(c, body)
	if err == nil {
		setup.Body.Baseline = baseline.ID
		setup.Save()
	}
	return err
}
