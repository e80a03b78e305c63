package asset

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

// Maintenance is a task that recurs on one asset.
type Maintenance struct {
	Asset    string          `json:"asset"`
	Task     string          `json:"task"`
	Steps    []string        `json:"steps,omitempty"`
	Every    upkeep.Interval `json:"every"`
	Start    upkeep.Day      `json:"start"` // the series is counted from here
	Next     upkeep.Day      `json:"next"`
	LeadDays int             `json:"lead_days"`
	Assignee string          `json:"assignee,omitempty"`
	Paused   bool            `json:"paused,omitempty"`
	Order    string          `json:"order,omitempty"` // the latest that it opened
}

// Header files the task under its asset.
func (m Maintenance) Header() item.Header { return item.Header{Title: m.Task, Parent: m.Asset} }

// Tasks are the recurring maintenance.
var Tasks = item.Kind[Maintenance]{Name: "maintenance", Prefix: "PM"}

type taskItem = item.Item[Maintenance]

func init() {
	action.Define(Module, action.Spec{
		Name:        "plan_maintenance",
		Description: "Plan a task that recurs on an asset. Each time it falls due, a work order opens.",
		Effect:      action.Adds,
		Person:      true,
		Pages:       onInspector,
	}, planMaintenance)
	action.On(Module, Tasks, action.Spec{
		Name:        "edit_maintenance",
		Description: "Change or pause a recurring task.",
		Effect:      action.Replaces,
		Person:      true,
		Pages:       onInspector,
	}, nil, editMaintenance)
	action.Every(Module, 10*time.Minute, func(ctx context.Context, w action.Worker) error {
		return w.Do(ctx, "open_due_maintenance", func(c *action.Call) error {
			tasks, err := Tasks.List(c, item.Query{})
			for _, task := range tasks {
				if err := fallDue(c, task); err != nil {
					return err
				}
			}
			return err
		})
	})
}

type taskDetails struct {
	Task     string          `json:"task" maxLength:"200"`
	Steps    []string        `json:"steps,omitempty" maxItems:"100"`
	Every    upkeep.Interval `json:"every"`
	Next     upkeep.Day      `json:"next" format:"date" doc:"When it is next due."`
	LeadDays int             `json:"lead_days,omitempty" minimum:"0" maximum:"90" doc:"How many days ahead its work order opens."`
	Assignee string          `json:"assignee,omitempty" maxLength:"120"`
	Paused   bool            `json:"paused,omitempty"`
}

type planMaintenanceInput struct {
	Asset string `json:"asset" maxLength:"400"`
	taskDetails
}

type taskSaved struct {
	Maintenance string     `json:"maintenance"`
	Next        upkeep.Day `json:"next"`
	Order       string     `json:"order,omitempty"`
}

func planMaintenance(c *action.Call, in planMaintenanceInput) (taskSaved, error) {
	a, err := Assets.Resolve(c, in.Asset)
	if err != nil {
		return taskSaved{}, err
	}
	task, err := Tasks.Create(c, Maintenance{Asset: a.ID})
	if err != nil {
		return taskSaved{}, err
	}
	c.About(a.Ref)
	return editMaintenance(c, task, in.taskDetails)
}

func editMaintenance(c *action.Call, task *taskItem, in taskDetails) (_ taskSaved, err error) {
	body := &task.Body
	if body.Task, err = filled("task", in.Task); err != nil {
		return taskSaved{}, err
	}
	if in.Next != body.Next || in.Every != body.Every {
		body.Start = in.Next
	}
	body.Steps, body.Every, body.Next = in.Steps, in.Every, in.Next
	body.LeadDays, body.Assignee, body.Paused = in.LeadDays, strings.TrimSpace(in.Assignee), in.Paused
	task.Save()
	err = fallDue(c, task)
	return taskSaved{task.ID, body.Next, body.Order}, err
}

// fallDue opens a task's work order if its time has come. While the last one is
// outstanding no other opens, and the turns that were missed become one.
func fallDue(c *action.Call, task *taskItem) error {
	body := &task.Body
	if body.Paused || body.Next.Plus(-body.LeadDays) > today(c) {
		return nil
	}
	a, err := Assets.Get(c, body.Asset)
	if err != nil || a.Body.Retired {
		return err
	}
	if body.Order != "" {
		if last, err := Orders.Get(c, body.Order); err != nil || last.Body.outstanding() {
			return err
		}
	}
	due, err := dueTime(c, string(body.Next))
	if err != nil {
		return err
	}
	order, err := Orders.Create(c, Order{
		Title: body.Task, Kind: "preventive", Status: approved, Asset: a.ID, Maintenance: task.ID, Steps: body.Steps,
		Assignee: cmp.Or(body.Assignee, a.Body.ServicedBy), Priority: "normal", Due: due,
		Events: []Event{{
			At:   c.Now,
			By:   access.System.Author(),
			Text: fmt.Sprintf("Opened it under %s, which recurs every %s.", task.ID, body.Every),
		}},
	})
	if err != nil {
		return err
	}
	body.Order, body.Next = order.ID, body.Every.Next(body.Start, max(body.Next, today(c)))
	task.Save()
	return nil
}

type taskLine struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Maintenance
	Tag         string     `json:"tag"`
	Due         upkeep.Day `json:"due" doc:"That of its outstanding work order, or else next."`
	Outstanding bool       `json:"outstanding,omitempty" doc:"Its latest work order has not been done."`
	Overdue     bool       `json:"overdue,omitempty"`

	retired bool // its asset is, so it opens no more work
}

func (line taskLine) isLive() bool { return line.Outstanding || !line.Paused && !line.retired }

// outstandingJobs returns the due day of each work order that is still to be done, by its id.
func outstandingJobs(c *action.Call) (map[string]upkeep.Day, error) {
	orders, err := Orders.List(c, item.Query{Statuses: outstandingStates})
	due := map[string]upkeep.Day{}
	for _, order := range orders {
		due[order.ID] = upkeep.DayOf(order.Body.Due.In(c.Location()))
	}
	return due, err
}

// taskLines returns the recurring tasks of the assets.
func taskLines(c *action.Call, assets []*assetItem) ([]taskLine, error) {
	tasks, tasksErr := Tasks.List(c, item.Query{})
	jobs, jobsErr := outstandingJobs(c)
	byID := make(map[string]Asset, len(assets))
	for _, a := range assets {
		byID[a.ID] = a.Body
	}
	var lines []taskLine
	for _, task := range tasks {
		if a, wanted := byID[task.Body.Asset]; wanted {
			lines = append(lines, taskLineOf(c, task, a, jobs))
		}
	}
	return lines, cmp.Or(tasksErr, jobsErr)
}

func taskLineOf(c *action.Call, task *taskItem, a Asset, jobs map[string]upkeep.Day) taskLine {
	line := taskLine{
		ID:          task.ID,
		Version:     task.Version,
		Maintenance: task.Body,
		Tag:         a.Tag,
		Due:         task.Body.Next,
		retired:     a.Retired,
	}
	if due, found := jobs[task.Body.Order]; found {
		line.Due, line.Outstanding = due, true
	}
	line.Overdue = line.isLive() && line.Due < today(c)
	return line
}
