package asset

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

func init() {
	action.On(Module, Cases, action.Spec{
		Name:        "read_case_context",
		Description: "Read the case: the incident, customer, priority, due time, equipment, warranty, components' states, latest readings, drafts, proposals, work orders and recent events. Start here.",
		Region:      regionIncident,
	}, nil, readCase)
	action.On(Module, Cases, action.Spec{
		Name:        "get_case_page",
		Description: "Give all that the case page shows.",
		Unlisted:    true,
	}, nil, getCasePage)
}

type casePageData struct {
	ID string `json:"id"`
	Case
	Overdue    bool               `json:"overdue"`
	Equipment  Mention            `json:"equipment"`
	Warranty   string             `json:"warranty"`
	Components []upkeep.Component `json:"components"`
	Proposals  []proposalView     `json:"proposals" doc:"Newest first."`
	Orders     []orderLine        `json:"orders"`
	Isolations []isolationView    `json:"isolations"`
	CanMail    bool               `json:"can_mail"`
}

type proposalView struct {
	approval.View
	Outcome string `json:"outcome,omitempty"`
}

func overdue(c *action.Call, k Case) bool { return k.Status == open && c.Now.After(k.Due) }

// getCasePage gathers the case. Its timeline takes in proposals, work orders and
// isolations as it is read, so that approving one leaves the case's version alone.
func getCasePage(c *action.Call, k *caseItem, _ action.None) (casePageData, error) {
	a, assetErr := Assets.Get(c, k.Body.Asset)
	orders, ordersErr := ordersOf(c, k)
	isolations, isolationsErr := isolationsOf(c, k)
	proposals, proposalsErr := approval.Proposals.List(c, item.Query{Parent: k.ID})
	if err := cmp.Or(assetErr, ordersErr, isolationsErr, proposalsErr); err != nil {
		return casePageData{}, err
	}
	page := casePageData{
		ID: k.ID, Case: k.Body, Overdue: overdue(c, k.Body), CanMail: mail.Configured(c),
		Equipment: mentionOf(a), Warranty: a.Body.warrantyOn(today(c)), Components: a.Body.Components,
	}
	page.Events = slices.Clone(k.Body.Events)
	for _, p := range proposals {
		if err := page.addProposal(c, p); err != nil {
			return page, err
		}
	}
	slices.Reverse(page.Proposals)
	for _, order := range orders {
		page.Orders = append(page.Orders, orderLineOf(c, order, a.Body.Tag))
		page.addEvents(order.ID+": ", order.Body.Events[1:]) // its opening is on the receipt
	}
	for _, isolation := range isolations {
		page.Isolations = append(page.Isolations, isolationViewOf(isolation))
		page.addEvents("Attested on "+isolation.ID+": ", isolation.Body.Attested)
	}
	slices.SortStableFunc(page.Events, func(a, b Event) int { return a.At.Compare(b.At) })
	return page, nil
}

func (page *casePageData) addEvents(prefix string, events []Event) {
	for _, event := range events {
		event.Text = prefix + event.Text
		page.Events = append(page.Events, event)
	}
}

func (page *casePageData) addProposal(c *action.Call, p *item.Item[approval.Proposal]) error {
	view, err := approval.ViewOf(c, p)
	if err != nil {
		return err
	}
	shown := proposalView{View: view}
	page.Events = append(page.Events, Event{p.Created, p.Author, fmt.Sprintf("Proposed %s: %s.", p.ID, view.Title)})
	if word := view.Word; word != nil {
		verb := "Approved"
		if view.Status == approval.Rejected {
			verb = "Rejected"
		}
		page.Events = append(page.Events, Event{word.At, word.By, phrase.Join(" ", verb+" "+p.ID+".", word.Reason)})
	}
	if p.Body.Status == approval.Lapsed {
		page.Events = append(page.Events, Event{p.Updated, access.System.Author(), p.ID + " lapsed. " + view.Ended})
	}
	if view.Receipt != "" {
		receipt, err := approval.Receipts.Get(c, view.Receipt)
		if err != nil {
			return err
		}
		shown.Outcome = receipt.Body.Summary
		page.Events = append(page.Events, Event{receipt.Created, receipt.Author, "Applied " + p.ID + ". " + shown.Outcome})
	}
	page.Proposals = append(page.Proposals, shown)
	return nil
}

type readInput struct {
	Detail bool `json:"detail,omitempty" doc:"Give the whole of each list, and not only the latest."`
}

// latest returns the end of a list, or all of it if detail was asked for.
func latest[T any](in readInput, list []T, count int) []T {
	if in.Detail {
		return list
	}
	return list[max(0, len(list)-count):]
}

type draftLine struct {
	State string   `json:"state" enum:"prepared,kept"`
	Text  string   `json:"text,omitempty"`
	Steps []string `json:"steps,omitempty"`
}

func (d *Draft) line() *draftLine {
	if d == nil {
		return nil
	}
	return &draftLine{d.State, d.Text, d.Steps}
}

type proposalLine struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Status string `json:"status"`
	Why    string `json:"why,omitempty" doc:"The reason for a rejection or a lapse."`
}

type caseContext struct {
	Case        string    `json:"case"`
	Title       string    `json:"title"`
	Description string    `json:"description,omitempty"`
	Status      string    `json:"status" enum:"open,closed"`
	Resolution  string    `json:"resolution,omitempty"`
	Priority    string    `json:"priority"`
	Due         time.Time `json:"due" doc:"On the site's clock, as all these times are."`
	Overdue     bool      `json:"overdue,omitempty"`
	Assignee    string    `json:"assignee,omitempty"`
	Customer    Contact   `json:"customer,omitzero"`

	Asset      Mention  `json:"asset"`
	Warranty   string   `json:"warranty"`
	Readings   []string `json:"readings"`
	Components []string `json:"components,omitempty" doc:"Those whose state is on record, each as id: state."`
	Selected   string   `json:"selected_component,omitempty"`

	Plan         *draftLine     `json:"work_plan,omitempty"`
	Update       *draftLine     `json:"customer_update,omitempty"`
	Observations []string       `json:"observations,omitempty"`
	Proposals    []proposalLine `json:"proposals,omitempty"`
	Orders       []string       `json:"work_orders,omitempty"`
	Isolations   []string       `json:"isolations,omitempty"`
	Mail         []string       `json:"mail,omitempty"`
	Timeline     []string       `json:"timeline"`
}

func readCase(c *action.Call, k *caseItem, in readInput) (caseContext, error) {
	page, pageErr := getCasePage(c, k, action.None{})
	readings, readingsErr := describeSensors(c, k.Body.Asset)
	isolations, isolationsErr := activeIsolations(c, k.Body.Asset)
	if err := cmp.Or(pageErr, readingsErr, isolationsErr); err != nil {
		return caseContext{}, err
	}
	component, _ := selected(c, k)
	result := caseContext{
		Case:        k.ID,
		Title:       page.Title,
		Description: page.Description,
		Status:      page.Status,
		Resolution:  page.Resolution,
		Priority:    page.Priority,
		Due:         page.Due.In(c.Location()),
		Overdue:     page.Overdue,
		Assignee:    page.Assignee.Name,
		Customer:    page.Customer,
		Asset:       page.Equipment,
		Warranty:    page.Warranty,
		Readings:    readings,
		Selected:    component.ID,
		Plan:        page.Plan.line(),
		Update:      page.Update.line(),
	}
	for _, component := range page.Components {
		if component.State != "" {
			result.Components = append(result.Components, component.ID+": "+component.State)
		}
	}
	for _, o := range page.Observations {
		result.Observations = append(result.Observations, fmt.Sprintf("%s (%s): %s", phrase.Join(" on ", o.ID, o.Component), o.State, o.Text))
	}
	const usual = 3
	for i, p := range page.Proposals {
		if in.Detail || i < usual || p.Status == approval.Pending || p.Status == approval.Approved {
			line := proposalLine{ID: p.ID, Title: p.Title, Status: p.Status, Why: p.Ended}
			if p.Status == approval.Rejected {
				line.Why = p.Word.Reason
			}
			result.Proposals = append(result.Proposals, line)
		}
	}
	for _, order := range page.Orders {
		result.Orders = append(result.Orders, order.describe())
	}
	for _, isolation := range isolations {
		result.Isolations = append(result.Isolations, describeIsolation(isolation))
	}
	for _, letter := range page.Letters {
		result.Mail = append(result.Mail, phrase.Join(" ", fmt.Sprintf("%s to %s: %s.", letter.Proposal, letter.To, phrase.Code(letter.State)), letter.Why))
	}
	for _, event := range latest(in, page.Events, usual) {
		result.Timeline = append(result.Timeline, fmt.Sprintf("%s, %s: %s", onSite(c, event.At), event.By, event.Text))
	}
	return result, nil
}
