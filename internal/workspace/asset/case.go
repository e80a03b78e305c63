package asset

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// A Case is one incident on one asset.
type Case struct {
	Title       string    `json:"title"`
	Description string    `json:"description,omitempty"`
	Asset       string    `json:"asset"`
	Customer    Contact   `json:"customer,omitzero"`
	Priority    string    `json:"priority"`
	Due         time.Time `json:"due"`
	Assignee    Member    `json:"assignee,omitzero"`
	Status      string    `json:"status"`
	Resolution  string    `json:"resolution,omitempty"`
	// Alarm marks a case that readings opened. Further alarms on the asset join it.
	Alarm bool `json:"alarm,omitempty"`

	Plan         *Draft        `json:"plan,omitempty"`
	Update       *Draft        `json:"update,omitempty"`
	Observations []Observation `json:"observations,omitempty"`
	Observed     int           `json:"observed,omitempty"` // how many there have ever been
	Letters      []Letter      `json:"letters,omitempty"`
	Events       []Event       `json:"events"`
}

// An Event is one line of a timeline.
type Event struct {
	At   time.Time     `json:"at"`
	By   access.Author `json:"by"`
	Text string        `json:"text"`
}

const (
	open   = "open"
	closed = "closed"
)

// Header files the case under its asset.
func (k Case) Header() item.Header {
	return item.Header{Title: k.Title, Status: k.Status, Parent: k.Asset}
}

// Cases are the incidents.
var Cases = item.Kind[Case]{Name: "case", Prefix: "CASE"}

type caseItem = item.Item[Case]

var stillOpen = []string{open}

// responseTime is how soon a case is due, unless someone says otherwise.
func responseTime(priority string) time.Duration {
	hours := map[string]int{"critical": 2, "high": 4, "normal": 72, "low": 7 * 24}[priority]
	return time.Duration(hours) * time.Hour
}

func dueFor(c *action.Call, priority string) time.Time {
	return c.Now.Add(responseTime(priority)).Truncate(time.Minute)
}

func eventOf(c *action.Call, format string, args ...any) Event {
	return Event{At: c.Now, By: c.Actor.Author(), Text: fmt.Sprintf(format, args...)}
}

// record saves the case with one more line on its timeline.
func record(c *action.Call, k *caseItem, format string, args ...any) {
	k.Body.Events = append(k.Body.Events, eventOf(c, format, args...))
	k.Save()
}

func whileOpen(_ *action.Call, k *caseItem) string {
	if k.Body.Status == closed {
		return "The case is closed; a person can reopen it."
	}
	return ""
}

func whileClosed(_ *action.Call, k *caseItem) string {
	if k.Body.Status == open {
		return "The case is open."
	}
	return ""
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "open_case",
		Description: "Open a case for an incident on an asset. Look for an open one with list_cases first.",
		Effect:      action.Adds,
		Roles:       append([]access.Role{access.Owner}, access.Staff...),
		Pages:       onRegister,
	}, openCase)
	byPerson := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: action.Edits, Person: true, Pages: onCase}
	}
	action.On(Module, Cases, byPerson("edit_case", "Change a case's wording, customer, priority, due time or assignee."), whileOpen, editCase)
	action.On(Module, Cases, byPerson("close_case", "Close a case, saying how it was resolved."), whileOpen, closeCase)
	action.On(Module, Cases, byPerson("reopen_case", "Open a closed case again."), whileClosed, reopenCase)
}

type openInput struct {
	Asset       string   `json:"asset" maxLength:"400" doc:"Its id or tag."`
	Title       string   `json:"title" maxLength:"160"`
	Description string   `json:"description,omitempty" maxLength:"2000"`
	Priority    string   `json:"priority,omitempty" enum:"low,normal,high,critical" synonyms:"medium=normal,urgent=critical,emergency=critical" alias:"severity"`
	Due         string   `json:"due,omitempty" maxLength:"40" doc:"Such as 2027-03-25 15:00 on site. Follows from the priority if left out."`
	Assignee    string   `json:"assignee,omitempty" maxLength:"200" doc:"A member's user id or name."`
	Customer    *Contact `json:"customer,omitempty" doc:"The asset's customer if left out."`
}

type caseSaved struct {
	Case string    `json:"case"`
	Due  time.Time `json:"due"`
}

func openCase(c *action.Call, in openInput) (caseSaved, error) {
	a, err := Assets.Resolve(c, in.Asset)
	if err != nil {
		return caseSaved{}, err
	}
	body := newCase(c, a, cmp.Or(in.Priority, "normal"))
	body.Events = []Event{eventOf(c, "Opened the case.")}
	edit := caseEdit{Title: &in.Title, Description: &in.Description, Due: in.Due, Assignee: &in.Assignee, Customer: in.Customer}
	if err := edit.writeTo(c, &body); err != nil {
		return caseSaved{}, err
	}
	k, err := Cases.Create(c, body)
	if err != nil {
		return caseSaved{}, err
	}
	c.About(k.Ref)
	return caseSaved{k.ID, body.Due.In(c.Location())}, nil
}

func newCase(c *action.Call, a *assetItem, priority string) Case {
	return Case{Asset: a.ID, Customer: a.Body.Customer, Priority: priority, Due: dueFor(c, priority), Status: open}
}

// A caseEdit changes what it names, and leaves the rest.
type caseEdit struct {
	Title       *string  `json:"title,omitempty" maxLength:"160"`
	Description *string  `json:"description,omitempty" maxLength:"2000"`
	Priority    string   `json:"priority,omitempty" enum:"low,normal,high,critical"`
	Due         string   `json:"due,omitempty" maxLength:"40"`
	Assignee    *string  `json:"assignee,omitempty" maxLength:"200" doc:"A member's user id or name; empty for nobody."`
	Customer    *Contact `json:"customer,omitempty"`
}

func (in caseEdit) writeTo(c *action.Call, body *Case) (err error) {
	if in.Title != nil {
		if body.Title, err = filled("title", *in.Title); err != nil {
			return err
		}
	}
	if in.Description != nil {
		body.Description = strings.TrimSpace(*in.Description)
	}
	body.Priority = cmp.Or(in.Priority, body.Priority)
	if in.Due != "" {
		if body.Due, err = dueTime(c, in.Due); err != nil {
			return err
		}
	}
	if in.Assignee != nil {
		if body.Assignee, err = memberNamed(c, *in.Assignee); err != nil {
			return err
		}
	}
	if in.Customer != nil {
		body.Customer, err = in.Customer.checked()
	}
	return err
}

// dueTime reads a time on site. A day alone means the end of that day.
func dueTime(c *action.Call, text string) (time.Time, error) {
	due, err := table.ParseDate(text, "", c.Location())
	if err != nil {
		return due, refusal.New(refusal.InvalidInput, "due: %v.", err)
	}
	if due.Hour() == 0 && !strings.Contains(text, ":") {
		due = due.AddDate(0, 0, 1).Add(-time.Minute)
	}
	return due.UTC(), nil
}

func editCase(c *action.Call, k *caseItem, in caseEdit) (caseSaved, error) {
	before, after := k.Body, &k.Body
	if err := in.writeTo(c, after); err != nil {
		return caseSaved{}, err
	}
	if after.Title != before.Title || after.Description != before.Description {
		record(c, k, "Reworded the case.")
	}
	if after.Priority != before.Priority {
		record(c, k, "Changed the priority from %s to %s.", before.Priority, after.Priority)
	}
	if !after.Due.Equal(before.Due) {
		record(c, k, "Moved the due time from %s to %s.", onSite(c, before.Due), onSite(c, after.Due))
	}
	if after.Assignee != before.Assignee {
		record(c, k, "Assigned the case to %s.", cmp.Or(after.Assignee.Name, "nobody"))
	}
	if after.Customer != before.Customer {
		record(c, k, "Changed the customer to %s.", cmp.Or(phrase.Join(", ", after.Customer.Name, after.Customer.Email), "nobody"))
	}
	return caseSaved{k.ID, after.Due.In(c.Location())}, nil
}

type closeInput struct {
	Resolution string `json:"resolution" maxLength:"1000"`
}

func closeCase(c *action.Call, k *caseItem, in closeInput) (caseSaved, error) {
	resolution, err := filled("resolution", in.Resolution)
	if err != nil {
		return caseSaved{}, err
	}
	orders, ordersErr := ordersOf(c, k)
	isolations, isolationsErr := isolationsOf(c, k)
	if err := cmp.Or(ordersErr, isolationsErr); err != nil {
		return caseSaved{}, err
	}
	var unfinished []string
	for _, order := range orders {
		if order.Body.outstanding() {
			unfinished = append(unfinished, order.ID+" is "+phrase.Code(order.Body.Status))
		}
	}
	for _, isolation := range isolations {
		if isolation.Body.active() {
			unfinished = append(unfinished, isolation.ID+" has not been restored")
		}
	}
	if len(unfinished) > 0 {
		return caseSaved{}, refusal.New(refusal.PreconditionFailed, "%s cannot be closed: %s.", k.ID, strings.Join(unfinished, "; ")).
			Then("Complete or cancel each of them first.")
	}
	k.Body.Status, k.Body.Resolution = closed, resolution
	record(c, k, "Closed the case: %s", resolution)
	return caseSaved{k.ID, k.Body.Due.In(c.Location())}, nil
}

func reopenCase(c *action.Call, k *caseItem, _ action.None) (caseSaved, error) {
	k.Body.Status, k.Body.Resolution = open, ""
	record(c, k, "Reopened the case.")
	return caseSaved{k.ID, k.Body.Due.In(c.Location())}, nil
}
